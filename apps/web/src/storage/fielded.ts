// The seats in which this browser has brought a saved force, so that their games can be added to its story. They are
// kept apart from the seats' secrets, since a force has played even if its seat has since been given a new link.
import { SEATS, type Seat } from '@sandtable/engine';
import { gameKey, storedGames } from './game-keys.ts';
import { readLocal, writeLocal } from './local.ts';
import { rememberedGames } from './seats.ts';
import { flag, number, objectOf, oneOf, parse, text } from './shapes.ts';
import { readStoredGame } from './stored-game.ts';

/** A force on the shelf. */
export interface SavedForce {
  readonly key: string;
}

export interface StorySeat {
  readonly seat: Seat;
  /** The force that this browser last picked. Another device may have picked since, so the game has the last word. */
  readonly key?: string | undefined;
  /** The force is a ready-made one, which was kept under `key` after a game. */
  readonly isKept?: boolean | undefined;
  /** Only 0.1.0 wrote this: when the force had last been saved. */
  readonly savedAt?: number | undefined;
  readonly isTold?: boolean | undefined;
  /** When the game was added to the story, and when the server last said that it had no rematch. */
  readonly toldAt?: number | undefined;
  readonly askedAt?: number | undefined;
  /** Nothing more can come of it: its rematch has a record of its own, or it has no story to go in. */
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

/** Without a seat, the guest's. 0.1.0 kept these with the secrets. */
export function storySeatIn(id: string, seat: Seat = 1): StorySeat | undefined {
  return (
    parse(readLocal(keyOf(id, seat)), STORY_SEAT) ??
    Object.values(readStoredGame(id).fielded ?? {}).find((each) => each?.seat === seat)
  );
}

export function rememberFielded(id: string, storySeat: StorySeat): void {
  writeLocal(keyOf(id, storySeat.seat), JSON.stringify(storySeat));
}

/** Call it before the server is asked, so that a lost answer loses no story. A ready-made force has nothing `saved`. */
export function rememberPickedForce(id: string, seat: Seat, saved: SavedForce | undefined): void {
  if (saved || storySeatIn(id, seat)) rememberFielded(id, { seat, key: saved?.key });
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
