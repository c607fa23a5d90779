import { SEATS } from '@sandtable/engine';
import type { TableView, TournamentView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { isKnockedOut } from './knockout.ts';
import { describeTable, gameUrl, scoreOf } from './Pairings.tsx';
import { namesIn, roundName, stageOfRound } from './words.ts';
import './Bracket.css';

interface Props {
  readonly view: TournamentView;
  /** The entrants to pick out. */
  readonly marked?: ReadonlySet<string> | undefined;
}

/** A table, or the bye, which has one entrant. */
interface Tie {
  readonly entrants: readonly string[];
  readonly table?: TableView;
}

function tiesOf(view: TournamentView, round: number): Tie[] {
  const { tables = [], bye = null } = view.rounds[round - 1] ?? {};
  const ties = tables.map((table) => ({ table, entrants: table.entrants }));
  return bye === null ? ties : [...ties, { entrants: [bye] }];
}

export function knockoutRounds(view: TournamentView): number[] {
  const rounds = Array.from({ length: view.roundCount }, (_, index) => index + 1);
  return rounds.filter((round) => stageOfRound(view, round) === 'knockout');
}

/**
 * A knockout as a tree. Those who are left are seeded again for each round, so the tree grows from the latest round
 * backwards, and no lines lead to the rounds to come.
 */
export function Bracket({ view, marked }: Props): VNode {
  const nameOf = namesIn(view);
  const rounds = knockoutRounds(view);
  const paired = rounds.filter((round) => round <= view.rounds.length);
  const ties = paired.map((round) => tiesOf(view, round));

  const tieOf = (entrant: string, column: number): Tie | undefined =>
    ties[column]?.find(({ entrants }) => entrants.includes(entrant));

  function card({ table, entrants }: Tie): VNode {
    const score = table && scoreOf(table);
    const winner = table?.result?.winner ?? null;
    const sides = SEATS.map((seat) => {
      const entrant = entrants[seat];
      if (entrant === undefined) return null;
      const isOut = table && isKnockedOut(view, table, seat);
      const looks = ['bracket-side', isOut && 'muted', marked?.has(entrant) && 'bracket-marked'];
      return (
        <span key={seat} class={looks.filter(Boolean).join(' ')}>
          <bdi class="one-line">{nameOf(entrant)}</bdi>
          {winner === seat && <span class="visually-hidden">(won)</span>}
          <b class={`seat-${seat}`}>{score?.[seat]}</b>
        </span>
      );
    });
    return (
      <a class="bracket-tie" href={table && gameUrl(table)}>
        {sides}
        <small class="small-print one-line">{table ? describeTable(table) : 'Bye'}</small>
      </a>
    );
  }

  function branch(tie: Tie, column: number): VNode {
    const feeders = tie.entrants.flatMap((entrant) => tieOf(entrant, column - 1) ?? []);
    return (
      <li key={tie.entrants[0]}>
        {feeders.length > 0 && (
          <ul class="bracket-feeders">{feeders.map((each) => branch(each, column - 1))}</ul>
        )}
        {card(tie)}
      </li>
    );
  }

  // A tie leads nowhere if its winner has left, or if neither came.
  const ends = ties.flatMap((column, index) =>
    column
      .filter(({ entrants }) => !entrants.some((entrant) => tieOf(entrant, index + 1)))
      .map((tie) => ({ tie, index })),
  );
  ends.sort((one, other) => other.index - one.index);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which the keys must be able to do
    <section class="bracket" aria-label="Bracket" tabIndex={0}>
      <div class="bracket-rounds">
        {rounds.map((round) => (
          <h3 key={round}>{roundName(view, round)}</h3>
        ))}
      </div>
      <div class="bracket-body">
        <ul>{ends.map(({ tie, index }) => branch(tie, index))}</ul>
        {rounds.slice(paired.length).map((round) => (
          <p key={round} class="bracket-to-come small-print">
            To be decided
          </p>
        ))}
      </div>
    </section>
  );
}
