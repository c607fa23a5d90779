import type { EntrantView, ListView } from '@sandtable/protocol';
import { ScrollText } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ListDialog } from '../../components/tournament/ListDialog.tsx';
import { getList } from '../../transport/tournaments.ts';
import { Button } from '../../ui/Button.tsx';
import type { SectionProps } from './section.ts';

function describeEntrant(
  { bot, isSpare, hasDroppedOut, waitsFor }: EntrantView,
  hasStarted: boolean,
): string {
  const state = hasDroppedOut ? 'Dropped out' : (waitsFor ?? (!hasStarted && 'Ready'));
  return [bot && 'Bot', isSpare && 'Spare', state].filter(Boolean).join(' · ');
}

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** Everybody who has signed up, and their lists once those are public. */
export function Entrants({ view, own, only }: SectionProps): VNode {
  const [opened, setOpened] = useState<{ entrant: EntrantView; list: ListView }>();
  const hasStarted = view.status !== 'waiting';
  const entrants = view.entrants
    .filter(({ id }) => only?.has(id) ?? true)
    .sort((one, other) => BY_NAME.compare(one.name, other.name));

  return (
    <section class="section" aria-label="Players">
      {!hasStarted && (
        <p class="muted">
          {view.entrants.length === 0
            ? 'Nobody has signed up yet.'
            : 'Lists are hidden until the event starts.'}
        </p>
      )}
      <ul class="entrants">
        {entrants.map((entrant) => (
          <li key={entrant.id} class={entrant.id === own ? 'card entrant-own' : 'card'}>
            <span>
              <b>
                <bdi>{entrant.name}</bdi>
              </b>{' '}
              <small class="small-print">{describeEntrant(entrant, hasStarted)}</small>
            </span>
            {entrant.lists
              .filter(({ name }) => name !== undefined)
              .map((list) => (
                <Button
                  key={list.system}
                  look="quiet"
                  icon={ScrollText}
                  label={<bdi class="one-line">{list.name}</bdi>}
                  aria-label={`${list.name}, the list of ${entrant.name}`}
                  onClick={() => setOpened({ entrant, list })}
                />
              ))}
          </li>
        ))}
      </ul>
      {opened && (
        <ListDialog
          title={opened.entrant.name}
          system={opened.list.system}
          load={() => getList(view.id, opened.entrant.id, opened.list)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}
