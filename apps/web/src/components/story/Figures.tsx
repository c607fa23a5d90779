import type { VNode } from 'preact';
import './Figures.css';

/** A row of numbers, each under its label. */
export function Figures({ of }: { of: Readonly<Record<string, number>> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
