import type { TournamentView } from '@sandtable/protocol';
import { Download } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { currentTables } from '../../components/tournament/current-tables.ts';
import { describeUnplayedWin, FORFEIT_RULE, NO_SHOW_RULE } from '../../components/tournament/explain-line.ts';
import { Standings } from '../../components/tournament/Standings.tsx';
import { describeScoring, roundName, TIE_BREAK_WORDS } from '../../components/tournament/words.ts';
import { tournamentPath } from '../../transport/tournaments.ts';
import { Icon } from '../../ui/Icon.tsx';
import { PrintButton } from './PrintButton.tsx';
import type { SectionProps } from './section.ts';

function titleOf(view: TournamentView): string {
  if (view.status === 'finished') return 'Final standings';
  const isComplete = currentTables(view).every(({ result }) => result);
  return `Standings · ${roundName(view, view.rounds.length)}${isComplete ? '' : ', so far'}`;
}

function HowItScores({ view }: { view: TournamentView }): VNode {
  const { scoring, format, cut } = view;
  return (
    <section class="how-it-scores small-print" aria-label="How this event scores">
      <h3>How this event scores</h3>
      <p>
        {describeScoring(scoring)}{' '}
        {format === 'league'
          ? 'A bye is a rest. When a player leaves, those who had yet to meet them get a walkover, which'
          : 'A bye or a walkover'}{' '}
        counts as {describeUnplayedWin(view)}. {FORFEIT_RULE} {NO_SHOW_RULE}
        {format === 'knockout' && ' Whoever went further in the knockout is placed higher.'}
        {format === 'swiss' &&
          cut > 0 &&
          ' The knockout adds no points, but whoever went further in it is placed higher.'}
      </p>
      <p>
        Players who are level on points are separated by the first of these that differs, which is underlined:
      </p>
      <ol>
        {scoring.tieBreaks.map((tieBreak) => (
          <li key={tieBreak}>
            <b>{TIE_BREAK_WORDS[tieBreak].name}</b>: {TIE_BREAK_WORDS[tieBreak].meaning}
          </li>
        ))}
        <li>
          <b>Lot</b>: drawn once, when they signed up
        </li>
      </ol>
    </section>
  );
}

export function StandingsSection({ view, own, only }: SectionProps): VNode {
  return (
    <section class="section" aria-label="Standings">
      <header>
        <div>
          <h2>{titleOf(view)}</h2>
          <p class="muted no-print">Press a name for its working.</p>
        </div>
        <div class="button-row no-print">
          <a class="button quiet" href={pageUrl(`/api/${tournamentPath(view.id)}/standings.csv`)} download>
            <Icon of={Download} /> CSV
          </a>
          <PrintButton />
        </div>
      </header>
      <Standings view={view} own={own} only={only} />
      <HowItScores view={view} />
    </section>
  );
}
