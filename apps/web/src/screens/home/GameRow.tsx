import type { Seat } from '@sandtable/engine';
import type { GameOutline, Verdict } from '@sandtable/protocol';
import { ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { describeDelay } from '../../components/describe-delay.ts';
import { loadBundle, loadGameBundle } from '../../components/scenario-bundle.ts';
import { Icon } from '../../ui/Icon.tsx';
import { MapInView } from './MapInView.tsx';

const VERDICTS: Record<Verdict, string> = { won: 'You won', lost: 'You lost', drawn: 'A draw' };

/** A bot goes by its own name only in an event. */
function nameOf({ fixture, sides }: GameOutline, seat: Seat): string {
  const { name, occupant, forceName } = sides[seat];
  if (occupant === 'bot' && !fixture) return 'The bot';
  if (occupant === 'table') return 'The table';
  return name || forceName;
}

/** Names the winner, which the score cannot show: the side with more points may have conceded or lost outright. */
function Winner({ game }: Pick<Props, 'game'>): VNode | null {
  const { winner, sides, result } = game;
  if (winner === undefined) return null;
  if (result || winner === null) return <strong class="game-verdict">{VERDICTS[result ?? 'drawn']}</strong>;
  const own = nameOf(game, winner);
  const name = nameOf(game, 0) === nameOf(game, 1) ? `${own} (${sides[winner].forceName})` : own;
  return (
    <strong class={`seat-${winner}`}>
      <bdi>{name}</bdi> won
    </strong>
  );
}

function Sides({ game }: Pick<Props, 'game'>): VNode {
  const { score } = game;
  const between = score ? (
    <>
      <strong class="seat-0">{score[0]}</strong> : <strong class="seat-1">{score[1]}</strong>
    </>
  ) : (
    'vs'
  );
  return (
    <>
      <bdi>{nameOf(game, 0)}</bdi> {between} <bdi>{nameOf(game, 1)}</bdi>
    </>
  );
}

interface Props {
  readonly game: GameOutline & { readonly result?: Verdict | undefined };
  /** Where the row leads. */
  readonly path: string;
  /** What the game wants of the reader. */
  readonly call?: string | undefined;
  /** Shown in place of the sides, for a game that has not begun. */
  readonly waitingFor?: string;
  /** Shown after the game's own. */
  readonly facts: readonly (string | false | undefined)[];
  /** A button beside the row takes the arrow's place. */
  readonly hasArrow?: boolean;
}

export function GameRow({ game, path, call, waitingFor, facts, hasArrow = true }: Props): VNode {
  const { id, status, scenario, stage, delaySeconds } = game;
  const delay = status !== 'finished' && delaySeconds > 0 && `${describeDelay(delaySeconds)} behind`;
  return (
    <a class={call && 'game-calling'} href={pageUrl(path)}>
      <MapInView
        layout={game.layout}
        load={() => (scenario.custom ? loadGameBundle(id) : loadBundle(scenario.id))}
      />
      <span>
        <b>
          <bdi>{scenario.name}</bdi>
        </b>
        {call && <mark>{call}</mark>}
        <small class="small-print">
          {status === 'waiting' && !game.fixture ? waitingFor : <Sides game={game} />}
        </small>
        <small class="small-print">
          <Winner game={game} />
          {status === 'finished' && facts.some(Boolean) && ' · '}
          {[status === 'playing' && stage, ...facts, delay].filter(Boolean).join(' · ')}
        </small>
      </span>
      {hasArrow && <Icon of={ChevronRight} />}
    </a>
  );
}
