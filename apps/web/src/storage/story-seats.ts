// The seats in which this browser has played a saved force, so that their games can be added to the force's story. They
// are stored apart from the seats' secrets, so that replacing a seat's link does not lose them.
import { SEATS, type Seat } from '@sandtable/engine';
import { gameKey, storedGames } from './game-keys.ts';
import { readLocal, writeLocal } from './local.ts';
import { flag, number, objectOf, oneOf, parse, text } from './parsers.ts';
import { rememberedGames } from './seats.ts';
import { readStoredGame } from './stored-game.ts';

/** Refers to a force in the library. */
export interface SavedForce {
  readonly key: string;
}

export interface StorySeat {
  readonly seat: Seat;
  /** The force last picked in this browser. Another device may have picked since, so the game's copy decides. */
  readonly key?: string | undefined;
  /** The force was a ready-made one, which the player saved under `key` after the game. */
  readonly isKept?: boolean | undefined;
  /** Only 0.1.0 wrote this: when the force had last been saved. */
  readonly savedAt?: number | undefined;
  readonly isTold?: boolean | undefined;
  /** When the game was added to the story, and when the server last said that it had no rematch. */
  readonly toldAt?: number | undefined;
  readonly askedAt?: number | undefined;
  /** No more checks are needed: the rematch has an entry of its own, or there is no story to add to. */
  readonly isClosed?: boolean | undefined;
}

const STORY_SEAT = objectOf<StorySeat>(
  {
    seat: oneOf(0, 1),
    key: text,
    isKept: flag,
    savedAt: number,
    isTold: flag,
    toldAt: number,
    askedAt: number,
    isClosed: flag,
  },
  ['seat'],
);

function keyOf(id: string, seat: Seat): string {
  return `${gameKey('story', id)}.${seat}`;
}

/** `seat` defaults to the guest's. Version 0.1.0 stored these with the game's secrets. */
export function storySeatIn(id: string, seat: Seat = 1): StorySeat | undefined {
  return (
    parse(readLocal(keyOf(id, seat)), STORY_SEAT) ??
    Object.values(readStoredGame(id).fielded ?? {}).find((each) => each?.seat === seat)
  );
}

export function rememberStorySeat(id: string, storySeat: StorySeat): void {
  writeLocal(keyOf(id, storySeat.seat), JSON.stringify(storySeat));
}

/** Call it before telling the server, in case the response is lost. `saved` is undefined for a ready-made force. */
export function rememberPickedForce(id: string, seat: Seat, saved: SavedForce | undefined): void {
  if (saved || storySeatIn(id, seat)) rememberStorySeat(id, { seat, key: saved?.key });
}

/** The seats whose games may yet add to a story, oldest first as far as is known. */
export function openStorySeats(): { id: string; storySeat: StorySeat }[] {
  return [...new Set([...rememberedGames().reverse(), ...storedGames(['story'])])].flatMap((id) =>
    SEATS.flatMap((seat) => {
      const storySeat = storySeatIn(id, seat);
      return storySeat && !storySeat.isClosed ? { id, storySeat } : [];
    }),
  );
}
