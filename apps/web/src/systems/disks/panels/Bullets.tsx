import { count } from '@sandtable/engine';
import type { Shootin } from '@sandtable/systems/disks';
import type { VNode } from 'preact';
import './Bullets.css';

/** An upright bullet, centred on a 24-unit grid. A silver one is pointed and banded, so that it differs in more than colour. */
export function Cartridge({ silver }: { silver: boolean }): VNode {
  return (
    <g class={silver ? 'cartridge silver' : 'cartridge'}>
      <path
        class="cartridge-tip"
        d={silver ? 'M8.6 10Q8.8 5 12 1Q15.2 5 15.4 10Z' : 'M8.6 10V7.4A3.4 4 0 0 1 15.4 7.4V10Z'}
      />
      <path d="M8 10H16V20.4H17V22.6H7V20.4H8Z" />
      <path class="cartridge-shine" d="M9.3 11H10.8V19.6H9.3Z" />
      {silver && <path class="cartridge-band" d="M8 13H16V15.2H8Z" />}
    </g>
  );
}

export function Bullets({ of: { brass, silver } }: { of: Shootin }): VNode {
  const reading = [brass > 0 && count(brass, 'brass bullet'), silver > 0 && count(silver, 'silver bullet')]
    .filter(Boolean)
    .join(' and ');
  return (
    <span class="bullets" role="img" aria-label={reading} title={reading}>
      {Array.from({ length: brass + silver }, (_, index) => (
        <svg key={index} viewBox="6 0 12 24" aria-hidden="true">
          <Cartridge silver={index >= brass} />
        </svg>
      ))}
    </span>
  );
}
