import type { GameOutline, Side, Verdict } from '@sandtable/protocol';
import { ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { describeDelay } from '../../components/describe-delay.ts';
import { loadBundle, loadGameBundle } from '../../components/scenario-bundle.ts';
import { Icon } from '../../ui/Icon.tsx';
import { MapInView } from './MapInView.tsx';

const VERDICTS: Record<Verdict, string> = { won: 'You won', lost: 'You lost', drawn: 'A draw' };

function nameOf({ name, occupant, forceName }: Side): string {
  if (occupant === 'bot') return 'The bot';
  if (occupant === 'table') return 'The table';
  return name || forceName;
}

/** Names the winner, which the score cannot show: the side with more points may have conceded or lost outright. */
function Winner({ game: { winner, sides, result } }: Pick<Props, 'game'>): VNode | null {
  if (winner === undefined) return null;
  if (result || winner === null) return <strong class="game-verdict">{VERDICTS[result ?? 'drawn']}</strong>;
  const side = sides[winner];
  const name = nameOf(sides[0]) === nameOf(sides[1]) ? `${nameOf(side)} (${side.forceName})` : nameOf(side);
  return (
    <strong class={`seat-${winner}`}>
      <bdi>{name}</bdi> won
    </strong>
  );
}

function Sides({ game: { sides, score } }: Pick<Props, 'game'>): VNode {
  const between = score ? (
    <>
      <strong class="seat-0">{score[0]}</strong> : <strong class="seat-1">{score[1]}</strong>
    </>
  ) : (
    'vs'
  );
  return (
    <>
      <bdi>{nameOf(sides[0])}</bdi> {between} <bdi>{nameOf(sides[1])}</bdi>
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
  readonly facts: readonly (string | false)[];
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
        <small class="small-print">{status === 'waiting' ? waitingFor : <Sides game={game} />}</small>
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
