import type { VNode } from 'preact';
import './Gauge.css';

interface Props {
  readonly of: 'Health' | 'Vitality' | 'Harm' | 'Fatigue' | 'Moves' | 'Commands' | 'Objectives';
  readonly value: number;
  readonly limit: number;
}

/** A row of pips, shaped like the markers on the table. */
export function Gauge({ of, value, limit }: Props): VNode {
  const reading = `${of} ${value} of ${limit}`;
  return (
    <span class={`gauge gauge-${of.toLowerCase()}`} role="img" aria-label={reading} title={reading}>
      {Array.from({ length: limit }, (_, index) => (
        <i key={index} class={index < value ? 'full' : undefined} />
      ))}
    </span>
  );
}
