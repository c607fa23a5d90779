import type { OrganiserView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { describeDelay } from '../../components/describe-delay.ts';
import { Bracket, knockoutRounds } from '../../components/tournament/Bracket.tsx';
import { Standings } from '../../components/tournament/Standings.tsx';
import { useSearch } from './useSearch.tsx';

export function Results({ view }: { view: OrganiserView }): VNode {
  const { field, only } = useSearch(view);
  const hasBracket = knockoutRounds(view).some((round) => round <= view.rounds.length);
  return (
    <section class="sheet" aria-label="Standings">
      <header class="organiser-toolbar">
        <h2>Standings</h2>
        {field}
      </header>
      {view.delaySeconds > 0 && (
        <p class="muted">
          You see results at once. The public sees them {describeDelay(view.delaySeconds)} later.
        </p>
      )}
      {hasBracket && <Bracket view={view} />}
      <Standings view={view} only={only} />
    </section>
  );
}
