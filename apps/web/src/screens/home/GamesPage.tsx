import type { Tally } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { Page } from '../../components/Page.tsx';
import { useFetched } from '../../components/useFetched.ts';
import { getTally } from '../../transport/own-games.ts';
import { Button } from '../../ui/Button.tsx';
import { callFor } from './call-for.ts';
import { NotLoaded, OwnGameList } from './OwnGameList.tsx';
import { type OwnGames, useOwnGames } from './useOwnGames.ts';
import './GamesPage.css';

const STEP = 24;
const VERDICTS: readonly (keyof Tally)[] = ['won', 'lost', 'drawn'];

function Results(): VNode {
  const { value: tally } = useFetched(getTally);
  return (
    <p class="tally">
      {tally &&
        VERDICTS.map((verdict) => (
          <span key={verdict}>
            <b>{tally[verdict]}</b> {verdict}{' '}
          </span>
        ))}
    </p>
  );
}

function ShowMore({ own, label }: { own: OwnGames; label: string }): VNode | null {
  return own.hasMore ? (
    <p>
      <Button label={label} onClick={own.showMore} />
    </p>
  ) : null;
}

/** All the player's games. */
export function GamesPage(): VNode {
  const [open, finished] = [useOwnGames(STEP, false), useOwnGames(STEP, true)];
  const failure = open.failure ?? finished.failure;
  const latest = finished.games?.[0];
  return (
    <Page title="Your games" class="games-page">
      <header>
        <h1>Your games</h1>
        {/* The key has it counted again when another game ends. */}
        {latest && <Results key={latest.id} />}
      </header>
      <NotLoaded failure={failure} />
      {open.games && finished.games ? (
        <>
          <OwnGameList title="Waiting for you" own={open} pick={(games) => games.filter(callFor)} />
          <OwnGameList
            title="In play"
            own={open}
            pick={(games) => games.filter((game) => game.status === 'playing' && !callFor(game))}
          />
          <OwnGameList
            title="Lobbies"
            own={open}
            pick={(games) => games.filter((game) => game.status === 'waiting' && !callFor(game))}
          />
          <ShowMore own={open} label="Show more unfinished games" />
          <OwnGameList title="Finished" own={finished} pick={(games) => games} />
          <ShowMore own={finished} label="Show older games" />
          {open.games.length === 0 && !latest && (
            <p class="lede">
              You have no games yet. <a href={pageUrl('/')}>Start one</a> or, if you have played on another
              device, <a href={pageUrl('/me')}>link this one to it</a>.
            </p>
          )}
        </>
      ) : (
        !failure && <p role="status">Loading…</p>
      )}
    </Page>
  );
}
