import type { StorySummary } from '@sandtable/systems/files';
import { Cog, Coins, Star } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import './Purse.css';

/** What a force has to spend. It stays at the top of the window, and a figure flashes when it changes. */
export function Purse({ summary: { caps, parts, experience } }: { summary: StorySummary }): VNode {
  const amounts = [
    ['Caps', caps, Coins],
    ['Parts', parts, Cog],
    ['Experience', experience, Star],
  ] as const;
  return (
    <dl class="purse">
      {amounts.map(([label, amount, icon]) => (
        <div key={label}>
          <dt>
            <Icon of={icon} /> {label}
          </dt>
          <dd key={amount} data-amount={label}>
            {amount}
          </dd>
        </div>
      ))}
    </dl>
  );
}
