import { describeWait, type OwnGame } from '@sandtable/protocol';
import { Trash2, X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeAge } from '../../components/describe-age.ts';
import { ErrorMessage } from '../../components/Page.tsx';
import { RemoveLobby } from '../../components/RemoveLobby.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { callFor, ignoreRematch } from './call-for.ts';
import { GameList } from './GameList.tsx';
import { GameRow } from './GameRow.tsx';
import type { OwnGames } from './useOwnGames.ts';
import { useSteadyRows } from './useSteadyRows.ts';

/** Only the table has what the audience has yet to see, and it is where a device gets its secrets. */
function pathOf(game: OwnGame, call: string | undefined): string {
  const { id, status, seats, toMove, isAheadOfAudience } = game;
  if (status === 'finished' && !call && !isAheadOfAudience) return `/replay/${id}`;
  return seats.length > 1 && toMove !== null ? `/play/${id}?seat=${toMove}` : `/play/${id}`;
}

/** A deadline may have been put off by an outage, so one that seems past is not shown. */
function describeTime({ activeAt, deadline = 0 }: OwnGame): string {
  const leftMs = deadline - Date.now();
  return leftMs > 0 ? `${describeWait(leftMs)} left` : describeAge(activeAt);
}

interface ItemProps {
  readonly game: OwnGame;
  readonly isReplay: boolean;
  onRemove(): void;
}

function Item({ game, isReplay, onRemove }: ItemProps): VNode {
  const { status, role, scenario, isBorrowed, fixture } = game;
  const call = isReplay ? undefined : callFor(game);
  const removal =
    status === 'waiting' && !fixture
      ? { icon: Trash2, label: `Remove the lobby of ${scenario.name}` }
      : status === 'finished' && call && { icon: X, label: `Ignore the rematch of ${scenario.name}` };
  return (
    <li>
      <GameRow
        game={game}
        path={pathOf(game, call)}
        call={call}
        waitingFor={role === 'applicant' ? 'Waiting for the host to accept you' : 'Waiting for an opponent'}
        facts={[
          fixture && `${fixture.name}, round ${fixture.round}`,
          describeTime(game),
          isBorrowed && 'by link, on this device only',
        ]}
        hasArrow={!removal}
      />
      {removal && <IconButton look="quiet" {...removal} onClick={onRemove} />}
    </li>
  );
}

interface Props {
  readonly title: string;
  readonly own: OwnGames;
  /** Picks those to show. It is called again when the player has dismissed one. */
  pick(games: readonly OwnGame[]): readonly OwnGame[];
  /** Its rows lead to replays, even where a rematch is offered. */
  readonly ofReplays?: boolean;
  /** The rows are brought up to date whenever this changes, even under the pointer. */
  readonly asked?: unknown;
  readonly beside?: ComponentChildren;
}

/** Some of the player's games, or nothing if there are none. A lobby can be removed, and a rematch ignored. */
export function OwnGameList({ title, own, pick, ofReplays = false, asked, beside }: Props): VNode {
  const { games = [], most } = own;
  const [toRemove, setToRemove] = useState<OwnGame>();
  const [dismissals, setDismissals] = useState(0);
  const rows = useSteadyRows(pick(games), { asked: `${asked} ${most} ${dismissals}`, latest: games });

  async function dropLobby(): Promise<void> {
    await own.reload();
    setDismissals(dismissals + 1);
    setToRemove(undefined);
  }

  function remove(game: OwnGame): void {
    if (game.status === 'waiting') return void setToRemove(game);
    ignoreRematch(game);
    setDismissals(dismissals + 1);
  }

  return (
    <>
      {rows.length > 0 && (
        <GameList title={title} beside={beside}>
          {rows.map((game) => (
            <Item key={game.id} game={game} isReplay={ofReplays} onRemove={() => remove(game)} />
          ))}
        </GameList>
      )}
      {toRemove && (
        <RemoveLobby
          id={toRemove.id}
          name={toRemove.scenario.name}
          isHost={toRemove.role === 'player'}
          hasApplicant={toRemove.question !== undefined}
          onRemoved={dropLobby}
          onClose={() => setToRemove(undefined)}
        />
      )}
    </>
  );
}

export function NotLoaded({ failure }: { failure: string | undefined }): VNode {
  return (
    <ErrorMessage
      text={failure && `Some of your games may be missing here. Their seats are safe. ${failure}`}
    />
  );
}
