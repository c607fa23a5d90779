import { applyEvents, type Force, opponent, type Seat } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import { type Chronicle, loadSystem, type PastGame } from '@sandtable/systems/files';
import { rememberStatus } from '../storage/game-keys.ts';
import { offeredSecret, secretsFor } from '../storage/seats.ts';
import { openStorySeats, rememberStorySeat, type StorySeat, storySeatIn } from '../storage/story-seats.ts';
import { getOwnGame, getRecord, getSetup } from '../transport/api.ts';
import { hasStatus } from '../transport/call.ts';
import { isCopyId, isCopyOf } from './copy-id.ts';
import { type Inspected, inspectAll } from './inspect.ts';
import { changeSaved } from './library.ts';

const DAY_MS = 24 * 60 * 60_000;
/** A rematch may be agreed at any time, but after this long it is looked for only once a day. */
const REMATCH_LIKELY_MS = 7 * DAY_MS;

export interface StoryEntry {
  readonly key: string;
  readonly name: string;
  readonly game: PastGame | undefined;
}

/** Such as 2026-12-31, by this machine's clock. */
function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function isPlayedBy(
  played: Force,
  storySeat: StorySeat,
  { key, saved, savedAt }: Inspected<'force'>,
): boolean {
  if (isCopyId(played.id)) return isCopyOf(played.id, String(key));
  if (key !== storySeat.key) return false;
  if (storySeat.savedAt === undefined) return !played.custom && storySeat.isKept === true;
  // 0.1.0 marked no copies. It carried a kept force into a rematch with `isTold` set.
  if (!played.custom) return storySeat.isTold !== undefined;
  return savedAt !== storySeat.savedAt || String(saved?.draft.name).trim() === played.name;
}

async function chronicleOf({ id, scenario, location }: MatchView, seat: Seat): Promise<Chronicle> {
  const [secret] = secretsFor(id);
  // If the seat's link has been replaced, our secret is refused, so fall back on the public record.
  const { initial, revisions } = await getRecord(id, secret).catch(() => getRecord(id));
  const events = revisions.flatMap((revision) => revision.events);
  const date = dayOf(revisions.at(-1)?.time ?? 0);
  return { id, date, scenario: scenario.name, location, seat, initial, state: applyEvents(initial, events) };
}

/** Adds a finished game to the story of the saved force that played in that seat, if this browser has it. */
export async function addGameToStory(match: MatchView, seat: Seat): Promise<StoryEntry | undefined> {
  const { id } = match;
  const storySeat = storySeatIn(id, seat);
  if (!storySeat) return undefined;
  const { stories } = await loadSystem(match.scenario.system);
  const played = stories && (await getSetup(id)).fielded[seat];
  const item = played && (await inspectAll('force')).find((each) => isPlayedBy(played, storySeat, each));
  if (!stories || !item) {
    rememberStorySeat(id, { ...storySeat, isClosed: true });
    return undefined;
  }
  if (!item.saved) throw new Error('The force that played is damaged in this browser’s storage.');

  const { key } = item.saved;
  let { draft } = item.saved;
  const gameIn = (): PastGame | undefined => stories.gamesOf(draft).find((past) => past.id === id);
  if (!gameIn()) {
    const game = await chronicleOf(match, seat);
    const after = await changeSaved('force', key, (now) => ({ draft: stories.add(now.draft, game) }));
    draft = after?.draft ?? draft;
  }
  if (!storySeat.isTold)
    rememberStorySeat(id, { ...storySeat, isTold: true, toldAt: Date.now(), isClosed: false });
  return { key, name: String(draft.name), game: gameIn() };
}

/** Adds a seat's game and each of its rematches to the story, even those agreed on another device. */
async function followRematches(match: MatchView, seat: Seat): Promise<void> {
  const { id, status, rematch, seats } = match;
  if (status !== 'finished') return;
  if (!storySeatIn(id, seat)?.isTold) await addGameToStory(match, seat);
  const storySeat = storySeatIn(id, seat);
  if (!storySeat || storySeat.isClosed) return;
  if (!rematch) {
    rememberStorySeat(id, { ...storySeat, toldAt: storySeat.toldAt ?? Date.now(), askedAt: Date.now() });
    return;
  }

  // A rematch has the same forces and swaps the seats, except in a solo game.
  const next = seats[1].occupant === 'table' ? seat : opponent(seat);
  const { key, isKept, savedAt } = storySeat;
  if (!storySeatIn(rematch, next))
    rememberStorySeat(rematch, { seat: next, key, isKept, savedAt, isTold: false });
  rememberStorySeat(id, { ...storySeat, isClosed: true });
  await followRematches((await getOwnGame(rematch)).match, next);
}

function isDue({ toldAt, askedAt }: StorySeat): boolean {
  if (toldAt === undefined || askedAt === undefined) return true;
  return askedAt - toldAt < REMATCH_LIKELY_MS || Math.abs(Date.now() - askedAt) > DAY_MS;
}

async function matchOf(id: string): Promise<MatchView | undefined> {
  try {
    const { match } = await getOwnGame(id);
    rememberStatus(id, match.status);
    return match;
  } catch (error) {
    if (hasStatus(error, 404)) rememberStatus(id, 'missing');
    return undefined;
  }
}

/** Adds the games that ended while this browser was away. One that fails is tried again on the next call. */
export async function catchUpOnStories(): Promise<void> {
  // A seat that has only been asked for has no story yet.
  const due = openStorySeats().filter(({ id, storySeat }) => !offeredSecret(id) && isDue(storySeat));
  const matches = await Promise.all(due.map(({ id }) => matchOf(id)));
  for (const [index, { storySeat }] of due.entries()) {
    const match = matches[index];
    if (match) await followRematches(match, storySeat.seat).catch(() => {});
  }
}
