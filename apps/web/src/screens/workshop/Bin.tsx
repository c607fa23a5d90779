import { count } from '@sandtable/engine';
import { LIBRARY_LIMITS } from '@sandtable/protocol';
import { Trash2, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { restoreSaved } from '../../library/library.ts';
import { deleteItem } from '../../transport/library.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import type { Binned } from './entries.ts';

const DAY_MS = 24 * 60 * 60_000;

interface Props {
  readonly items: readonly Binned[];
  /** `failure` begins the message that is shown if the work fails. */
  onWork(work: Promise<unknown>, failure: string): void;
}

function daysLeft({ deletedAt }: Binned): string {
  const days = LIBRARY_LIMITS.binDays - Math.floor((Date.now() - (deletedAt ?? 0)) / DAY_MS);
  return `${count(Math.min(LIBRARY_LIMITS.binDays, Math.max(1, days)), 'day')} left`;
}

export function Bin({ items, onWork }: Props): VNode | null {
  const [toErase, setToErase] = useState<Binned>();
  if (items.length === 0) return null;
  return (
    <section class="sheet saved-items" aria-label="Bin">
      <header>
        <h2>Bin</h2>
        <p class="muted">What you delete can be restored for {LIBRARY_LIMITS.binDays} days</p>
      </header>
      <ul class="stack">
        {items.map((item) => (
          <li key={`${item.kind} ${item.key}`} class="card" aria-label={`Deleted: ${item.name}`}>
            <span>
              <b>
                <bdi>{item.name}</bdi>
              </b>
              <small class="muted">
                A {item.kind} · {daysLeft(item)}
              </small>
            </span>
            <div>
              <Button
                look="quiet"
                icon={Undo2}
                label="Restore"
                data-once
                onClick={() => onWork(restoreSaved(item.kind, item.key), `“${item.name}” was not restored.`)}
              />
              <Button
                look="quiet"
                icon={Trash2}
                aria-label="Delete for good"
                onClick={() => setToErase(item)}
              />
            </div>
          </li>
        ))}
      </ul>
      {toErase && (
        <Confirm
          title="Delete for good"
          text={`“${toErase.name}” cannot be restored after this.`}
          no="Keep it"
          onYes={() => onWork(deleteItem(toErase, { forever: 'true' }), `“${toErase.name}” was not deleted.`)}
          onClose={() => setToErase(undefined)}
        />
      )}
    </section>
  );
}
