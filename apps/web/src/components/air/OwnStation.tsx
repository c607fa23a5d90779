import type { OwnGame, OwnStationChange, StationView } from '@sandtable/protocol';
import { Radio, RefreshCw } from 'lucide';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { ownStation } from '../../transport/air.ts';
import { claimSeats } from '../../transport/claim-seats.ts';
import { ensurePlayer } from '../../transport/me.ts';
import { listOwnGames } from '../../transport/own-games.ts';
import { type Live, useLive } from '../../transport/useLive.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Failure } from '../Failure.tsx';
import { useAction } from '../useAction.ts';

const MOST_GAMES = 50;
const GAMES_REFRESH_MS = 15_000;

const WARNINGS = {
  replace: { title: 'Replace the link', text: 'The old links will show nothing. Give OBS the new ones.' },
  remove: {
    title: 'Turn the link off',
    text: 'Its overlays will show nothing, and it cannot be brought back.',
  },
};

function describeGame({ scenario, sides, status }: OwnGame): string {
  const names = sides.map(({ name, forceName }) => name || forceName).join(' vs ');
  return `${scenario.name}: ${names}${status === 'finished' ? ' (finished)' : ''}`;
}

function Pin({ station, onPin }: { station: StationView; onPin(game: string | null): void }): VNode {
  const id = useId();
  const { value: games = [] } = useLive(() => listOwnGames(MOST_GAMES), GAMES_REFRESH_MS);
  return (
    <div class="stack">
      <label for={id}>It shows</label>
      <select
        id={id}
        value={station.choice?.game ?? ''}
        onChange={({ currentTarget }) => onPin(currentTarget.value || null)}
      >
        <option value="">My current game</option>
        {games
          .filter(({ status }) => status !== 'waiting')
          .map((game) => (
            <option key={game.id} value={game.id}>
              {describeGame(game)}
            </option>
          ))}
      </select>
      <p class="muted">While a delayed game is on air, a change here waits for its delay.</p>
    </div>
  );
}

interface Props {
  readonly station: Live<StationView | null>;
  /** It is on the page of all the layouts, and so does not lead there. */
  readonly isInStudio?: boolean;
}

/** A player's permanent overlay link: making it, pinning a game, replacing it and turning it off. */
export function OwnStation({ station: { value: station, show }, isInStudio = false }: Props): VNode {
  const [asking, setAsking] = useState<keyof typeof WARNINGS>();
  const { error, run } = useAction();
  const change = (wanted: OwnStationChange): Promise<void> => run(async () => show(await ownStation(wanted)));

  async function make(): Promise<void> {
    await claimSeats();
    await ensurePlayer();
    show(await ownStation({ link: 'make' }));
  }

  return (
    <section class="sheet" aria-label="Permanent overlay link">
      <h2>Permanent overlay link</h2>
      <p class="muted">
        Set OBS up once, and it follows you from game to game. Whoever has the link can watch your games,
        unlisted ones too, behind their delays. It cannot play them.
      </p>
      {station === null && (
        <div class="button-row">
          <Button icon={Radio} label="Make my link" onClick={() => run(make)} />
        </div>
      )}
      {station && (
        <>
          {!isInStudio && <CopyField label="Your overlay link" value={station.links.overlay} secret />}
          <Pin station={station} onPin={(pin) => change({ pin })} />
          <div class="button-row">
            {!isInStudio && (
              <a class="button" href={pageUrl('/studio')}>
                All layouts, and the desk
              </a>
            )}
            <Button icon={RefreshCw} label="Replace the link" onClick={() => setAsking('replace')} />
            <Button label="Turn it off" onClick={() => setAsking('remove')} />
          </div>
        </>
      )}
      <Failure error={error} />
      {asking && (
        <Confirm
          {...WARNINGS[asking]}
          no="Keep it"
          onYes={() => change({ link: asking })}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}
