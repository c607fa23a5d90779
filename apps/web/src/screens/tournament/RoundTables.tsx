import type { VNode } from 'preact';
import { Deadline } from '../../components/tournament/Deadline.tsx';
import { Pairings } from '../../components/tournament/Pairings.tsx';
import { roundName } from '../../components/tournament/words.ts';
import { fragmentUrl, useFragment } from '../../components/useFragment.ts';
import { PrintButton } from './PrintButton.tsx';
import { ScenarioLink } from './Rounds.tsx';
import type { SectionProps } from './section.ts';

/** The pairings of the round that the address names, as `#tables/2`, or else of the latest. */
export function RoundTables({ view, own, only }: SectionProps): VNode | null {
  const latest = view.rounds.length;
  const wanted = Number(useFragment().split('/')[1]);
  const number = view.rounds[wanted - 1] ? wanted : latest;
  const round = view.rounds[number - 1];
  if (!round) return null;
  const { plan, tables, deadline } = round;
  const finished = tables.filter(({ result }) => result).length;
  const isUnderWay = finished < tables.length && view.status !== 'finished';

  return (
    <section class="section" aria-label="Tables">
      <header>
        <div>
          <h2>
            {roundName(view, number)} · <ScenarioLink plan={plan} game={tables[0]?.game} />
          </h2>
          <p class="muted">
            {finished} of {tables.length} finished
            {isUnderWay && deadline !== null && (
              <>
                {' · '}
                <Deadline time={deadline} />
              </>
            )}
          </p>
        </div>
        <div class="button-row no-print">
          <nav class="button-row round-links" aria-label="Rounds played">
            {latest > 1 &&
              view.rounds.map((_, index) => (
                <a
                  key={index}
                  class="button"
                  href={fragmentUrl(index + 1 === latest ? 'tables' : `tables/${index + 1}`)}
                  aria-label={`Round ${index + 1}`}
                  aria-current={index + 1 === number ? 'page' : undefined}
                >
                  {index + 1}
                </a>
              ))}
          </nav>
          <PrintButton />
        </div>
      </header>
      <Pairings view={view} round={number} own={own} only={only} />
    </section>
  );
}
