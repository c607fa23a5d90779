import type { VNode } from 'preact';
import { SHEET } from '../../atlas.ts';
import { blob, cracks, INK, scatter, stamped } from './shapes.ts';

const HIGHWAY = 'M-20 452C150 476 300 440 430 400S690 330 800 400 900 500 912 590 960 760 1010 820';
const TRACKS = [
  'M190 280Q200 400 150 462',
  'M260 230Q400 250 520 180',
  'M600 180Q630 280 604 358',
  'M680 170Q820 150 950 250',
  'M1010 280Q960 420 858 448',
  'M320 600Q380 500 346 426',
  'M380 610Q600 690 860 600',
].join('');
const RAILWAY = 'M-10 640Q120 700 300 742T720 810';
const RIVER_BED = 'M400-10q-30 70 0 130t14 150 60 130 40 150 110 130 60 130';

const CRATERS = [
  [[628, 540], 44],
  [[700, 588], 17],
  [[446, 320], 15],
  [[1128, 468], 20],
] as const;

function Filters(): VNode {
  return (
    <defs>
      <filter id="atlas-relief" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency="0.006 0.011" numOctaves="5" seed="11" />
        <feDiffuseLighting surfaceScale="8" diffuseConstant="1.17" lighting-color="#fff8ec">
          <feDistantLight azimuth="215" elevation="56" />
        </feDiffuseLighting>
        <feComposite in2="SourceGraphic" operator="arithmetic" k1="1" />
      </filter>
      <filter id="atlas-haze" x="-1" y="-1" width="3" height="3">
        <feGaussianBlur stdDeviation="6" />
      </filter>
      <radialGradient id="atlas-sand" r="0.75">
        <stop offset="0" stop-color="#e2c792" />
        <stop offset="0.6" stop-color="#cfae76" />
        <stop offset="1" stop-color="#96703f" />
      </radialGradient>
    </defs>
  );
}

function Roads(): VNode {
  return (
    <g fill="none" stroke-linejoin="round">
      <path d={TRACKS} stroke="#8a683d" stroke-width="11" opacity="0.45" />
      <path d={TRACKS} stroke="#ecd9ab" stroke-width="8" />
      <path d={TRACKS} stroke="#8a683d" stroke-width="1.4" stroke-dasharray="7 5" />
      <path d={RAILWAY} stroke="#5a4128" stroke-width="13" stroke-dasharray="2.5 6" />
      <path d={RAILWAY} stroke={INK} stroke-width="7" />
      <path d={RAILWAY} stroke="#b6976a" stroke-width="4.4" />
      <path d={HIGHWAY} stroke="#8a683d" stroke-width="27" opacity="0.4" />
      <g stroke-dasharray="250 9 14 6 190 14 330 8 10 7">
        <path d={HIGHWAY} stroke="#3b3631" stroke-width="20" />
        <path d={HIGHWAY} stroke="#66615a" stroke-width="17" />
      </g>
      <path d={HIGHWAY} stroke="#e9dcae" stroke-width="1.6" stroke-dasharray="11 10" />
    </g>
  );
}

/** The land, and whatever lies flat on it. */
export function Ground(): VNode {
  const everywhere = (count: number): ReturnType<typeof scatter> => scatter([600, 400], 720, 480, count);
  return (
    <>
      <Filters />
      <rect {...SHEET} fill="url(#atlas-sand)" filter="url(#atlas-relief)" />
      <g fill="none" stroke="#6f4f2c" stroke-linecap="round">
        <path d={RIVER_BED} stroke-width="24" opacity="0.22" />
        <path d={RIVER_BED} stroke="#efe0b8" stroke-width="17" opacity="0.7" />
        <path d={RIVER_BED} stroke-width="2" stroke-dasharray="1 9 14 7" opacity="0.35" />
        <path d={cracks(everywhere(46), 11)} opacity="0.35" />
        <path d={stamped(everywhere(420), 'h.1')} stroke-width="2.4" opacity="0.4" />
        <path d={stamped(everywhere(130), 'v-5m0 5l-4-4m4 4l4-4')} stroke="#62602f" opacity="0.75" />
        <path
          d={stamped(scatter([610, 730], 110, 36, 12), 'q14-10 26-3t20 3')}
          stroke-width="1.4"
          opacity="0.5"
        />
      </g>
      {CRATERS.map(([[x, y], reach]) => (
        <g key={x}>
          <path d={blob([x, y], reach * 1.7, reach, 0.4, 30)} fill={INK} opacity="0.16" />
          <path d={blob([x, y], reach * 1.16, reach * 0.62)} fill="#e6cb96" stroke="#6f4f2c" />
          <path d={blob([x, y], reach, reach * 0.5)} fill="#5f432a" stroke={INK} />
          <ellipse
            cx={x + reach * 0.16}
            cy={y + reach * 0.12}
            rx={reach * 0.72}
            ry={reach * 0.32}
            fill="#97744a"
          />
        </g>
      ))}
      <Roads />
    </>
  );
}
