import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './Livery.css';

const COLOURS = [
  '#f4703f',
  '#4aa8f0',
  '#b784f0',
  '#3fc48a',
  '#f5d33f',
  '#f06fa8',
  '#45d4d4',
  '#eeeae0',
  '#a9c93a',
];

/** Each tiles a square of 12. There is one fewer than there are colours, so no pair recurs among 72 crews. */
const MARKS = [
  'M0 0h4L0 4zM12 0v4l-8 8H0z',
  'M3 6a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  'M0 0h6v12h6V6H0z',
  'M0 4h12v4H0z',
  'M0 2l6 5 6-5v4l-6 5-6-5z',
  'M4 0h4v12H4z',
  'M6 1l5 5-5 5-5-5z',
  'M5 0h2v5h5v2H7v5H5V7H0V5h5z',
];

export function colourOf(livery: number): string {
  return COLOURS[livery % COLOURS.length] as string;
}

/** A crew's colour and pattern, to fill shapes with. A livery is the crew's index in its campaign. */
export function LiveryPattern({
  id,
  livery,
  size = 12,
}: {
  id: string;
  livery: number;
  size?: number;
}): VNode {
  return (
    <pattern id={id} width={size} height={size} viewBox="0 0 12 12" patternUnits="userSpaceOnUse">
      <path d="M-1-1h14v14H-1z" fill={colourOf(livery)} />
      <path d={MARKS[livery % MARKS.length]} fill="#14171c" opacity="0.62" />
    </pattern>
  );
}

/** A shield in a crew's livery, to go beside its name. */
export function Crest({ livery }: { livery: number }): VNode {
  const id = useId();
  return (
    <svg class="crest" viewBox="0 0 24 26" aria-hidden="true">
      <LiveryPattern id={id} livery={livery} size={8} />
      <path
        d="M2 2h20v11q0 8-10 11Q2 21 2 13z"
        fill={`url(#${id})`}
        stroke={colourOf(livery)}
        stroke-width="2"
      />
    </svg>
  );
}
