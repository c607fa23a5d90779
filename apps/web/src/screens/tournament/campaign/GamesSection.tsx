import { Fragment, type VNode } from 'preact';
import { Deadline } from '../../../components/tournament/Deadline.tsx';
import { Pairings } from '../../../components/tournament/Pairings.tsx';
import type { SectionProps } from '../section.ts';
import { Preparation } from './Preparation.tsx';

/** Every round, the latest first, since a challenge of any round may still be in play. */
export function GamesSection({ view, own, only }: SectionProps): VNode {
  const rounds = view.rounds.map(({ tables, deadline, isOfChallenges }, index) => (
    <Fragment key={index}>
      <header>
        <h2>
          Round {index + 1} {isOfChallenges && <span class="muted">· Challenges</span>}
        </h2>
        {deadline !== null && tables.some(({ result }) => !result) && <Deadline time={deadline} />}
      </header>
      <Pairings
        view={view}
        round={index + 1}
        own={own}
        only={only}
        detail={(table) => <Preparation tournament={view.id} table={table} />}
      />
    </Fragment>
  ));
  return (
    <section class="section" aria-label="Tables">
      {rounds.reverse()}
    </section>
  );
}
