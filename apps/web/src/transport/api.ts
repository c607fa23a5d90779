import type { SeatReservation } from '@colyseus/sdk';
import type { Chapter } from '@sandtable/engine';
import type {
  Application,
  AudienceRequest,
  AudienceView,
  CreatedGame,
  GameSetup,
  GameSummary,
  InvitationCheck,
  JoinedGame,
  Lesson,
  MatchView,
  OwnSummary,
  SavedForce,
  ScenarioDetail,
  ScenarioSummary,
} from '@sandtable/protocol';
import type { DiceCommitment, GameRecord, History } from '@sandtable/record';
import { randomToken } from '../browser/random.ts';
import { commitmentFor, emptyShareHash, rememberCommitment } from '../storage/dice-commitments.ts';
import { removeGameKeys } from '../storage/game-keys.ts';
import { rememberHostSecret } from '../storage/hosting.ts';
import { organiserSecret } from '../storage/organising.ts';
import {
  addSecretBeside,
  forgetSecret,
  offeredSecret,
  rememberInvitation,
  rememberOffer,
  rememberSeat,
  replaceSecret,
  secretsFor,
  secretsReplacedBy,
  settleOffer,
} from '../storage/seats.ts';
import { call, hasStatus } from './call.ts';
import { untilAnswered } from './until-answered.ts';

/** The answers to Join which prove that the offered secret holds no seat. */
const SEAT_DENIED = [403, 404, 409];

/** The reservation that came with a seat, by the seat's secret, until it is used. */
const reservations = new Map<string, SeatReservation>();

/** The id of a built-in scenario, force or layout, or the parsed file of the player's own. */
export type IdOrFile = string | object;

export interface SetupChoices {
  readonly force?: IdOrFile;
  /** Where the force is in the player's library, if it is their own. */
  readonly savedForce?: SavedForce;
  readonly layout?: IdOrFile;
}

export interface NewGame extends SetupChoices {
  readonly scenario: IdOrFile;
  /** `human` or a bot's name, for each seat. */
  readonly seats?: readonly string[];
  readonly paceMs?: number;
  readonly name?: string;
  /** The other side's force, when no person will choose it. */
  readonly rival?: IdOrFile;
  readonly location?: string;
  /** Values for the scenario's own settings, by id. */
  readonly settings?: Readonly<Record<string, number>>;
  readonly clockMinutes?: number;
  readonly clockDays?: number;
  readonly outOfTime?: 'lose' | 'dice-down';
  readonly public?: boolean;
  readonly delaySeconds?: number;
}

export function gamePath(id: string): string {
  return `games/${encodeURIComponent(id)}`;
}

function secretIn(link: string): string {
  return new URL(link).hash.slice(1);
}

function unlessForbidden(error: unknown): undefined {
  if (!hasStatus(error, 403)) throw error;
}

export function listScenarios(): Promise<ScenarioSummary[]> {
  return call('scenarios');
}

function scenarioPath(id: string): string {
  return `scenarios/${encodeURIComponent(id)}`;
}

export function getScenario(id: string): Promise<ScenarioDetail> {
  return call(scenarioPath(id));
}

/** The public is refused an event's game until its round has aired. A browser with the organiser's link then asks as the judge. */
async function getGameCopy<T>(id: string, part: 'setup' | 'rulebook'): Promise<T> {
  try {
    return await call(`${gamePath(id)}/${part}`);
  } catch (error) {
    const fixture = hasStatus(error, 409) && (await getGame(id)).match.fixture;
    const secret = fixture && organiserSecret(fixture.tournament);
    if (!secret) throw error;
    return call(`${gamePath(id)}/judge/${part}`, { secret });
  }
}

/** Of a built-in scenario or, with `game`, of that game's copy of its scenario. */
export function getRulebook(id: string, game?: string): Promise<Chapter[]> {
  return game ? getGameCopy(game, 'rulebook') : call(`${scenarioPath(id)}/rulebook`);
}

export function getLessons(id: string, game?: string): Promise<Lesson[]> {
  return call(`${game ? gamePath(game) : scenarioPath(id)}/lessons`);
}

export function getGame(id: string): Promise<GameSummary> {
  return call(gamePath(id));
}

/** It has no `seat` if this browser's secret holds none. */
type SeenGame = GameSummary & Partial<OwnSummary>;

/** Like `getGame`, but without the audience's delay if this browser has a seat in the game. */
export async function getOwnGame(id: string): Promise<SeenGame> {
  const [secret] = secretsFor(id);
  const own =
    secret && (await call<OwnSummary>(`${gamePath(id)}/summary`, { secret }).catch(unlessForbidden));
  return own || getGame(id);
}

/** A player gets the current setup. Anyone else gets it with the audience's delay. */
export function getSetup(id: string): Promise<GameSetup> {
  const asOnlooker = (): Promise<GameSetup> => getGameCopy(id, 'setup');
  const secret = secretsFor(id).find((each) => each !== offeredSecret(id));
  return secret ? call<GameSetup>(`${gamePath(id)}/setup`, { secret }).catch(asOnlooker) : asOnlooker();
}

/** Sets the host's force or layout in the lobby. It uses HTTP, since a file may be too large for a room message. */
export async function chooseSetup(id: string, choices: SetupChoices): Promise<void> {
  await call(`${gamePath(id)}/choices`, { ...choices, secret: secretsFor(id)[0] });
}

export function listPublicGames(): Promise<GameSummary[]> {
  return call('games');
}

export function getHistory(id: string, after: number): Promise<History> {
  return call(`${gamePath(id)}/history?after=${after}`);
}

/** A player can get the record as soon as the game is over, and anyone else after the audience's delay. */
export function getRecord(id: string, secret?: string): Promise<GameRecord> {
  return call(`${gamePath(id)}/record`, secret === undefined ? undefined : { secret });
}

export function chooseAudience(id: string, secret: string, choices: AudienceRequest): Promise<AudienceView> {
  return call(`${gamePath(id)}/audience`, { ...choices, secret });
}

/**
 * Also remembers the seat in this browser, so `/play/:id` needs no secret. The server commits to its seed before it
 * hears our share, so it cannot choose the dice.
 */
export async function createGame(game: NewGame): Promise<CreatedGame> {
  const { commitment } = await call<{ commitment: string }>('commitments', {});
  const dice = { commitment, share: randomToken() };
  const created = await call<CreatedGame>('games', { ...game, ...dice });
  const { seat, invite, host } = created.links;
  if (seat) {
    rememberSeat(created.id, secretIn(seat));
    rememberCommitment(created.id, secretIn(seat), {
      ...dice,
      other: invite ? undefined : emptyShareHash(),
    });
  }
  if (host) rememberHostSecret(created.id, secretIn(host));
  if (invite) rememberInvitation(created.id, { link: invite, serial: 1 });
  return created;
}

/** Deletes a game that has not begun, for its host, and forgets it in this browser. */
export async function removeLobby(id: string): Promise<void> {
  await call(`${gamePath(id)}/remove`, { secret: secretsFor(id)[0] }).catch((error: unknown) => {
    // It is gone already: by another device, or by a request whose answer was lost.
    if (!hasStatus(error, 404)) throw error;
  });
  removeGameKeys(id);
}

export function checkInvitation(id: string, invitation: string): Promise<InvitationCheck> {
  return call(`${gamePath(id)}/invitation`, { invitation, secret: offeredSecret(id) });
}

/** The host has already given a share, so its hash is stored too, to be checked at the end. */
function guestCommitment({ commitment, seats, host }: MatchView): DiceCommitment {
  return { commitment, share: randomToken(), other: seats[host ?? 0].shareHash };
}

/** A page that shows a game's invitation, and will connect to the seat as soon as it has it. */
interface JoiningPage {
  readonly match: MatchView;
  /** Called once the seat's secret has been stored. */
  onSecret(): void;
}

/**
 * Takes the open seat, and remembers it. The seat's secret is made and kept here before it is sent,
 * so if the answer is lost, asking again succeeds.
 */
export async function joinGame(
  id: string,
  invitation: string,
  guest: {
    readonly name?: string;
    readonly force?: IdOrFile;
    readonly savedForce?: SavedForce;
    readonly edition?: number;
    readonly trusts?: boolean;
  },
  page?: JoiningPage,
): Promise<Application['status']> {
  const secret = offeredSecret(id) ?? randomToken();
  const dice = commitmentFor(id, secret) ?? guestCommitment((page ?? (await getGame(id))).match);
  rememberOffer(id, secret);
  rememberCommitment(id, secret, dice);
  page?.onSecret();
  try {
    const body = { ...guest, invitation, secret, share: dice.share, connect: !!page };
    const { status, reservation } = await call<JoinedGame>(`${gamePath(id)}/join`, body);
    if (reservation) {
      reservations.set(secret, reservation as SeatReservation);
      settleOffer(id, secret);
    }
    return status;
  } catch (error) {
    if (hasStatus(error, ...SEAT_DENIED)) forgetSecret(id, secret);
    throw error;
  }
}

/** The status of this browser's request to join. With `withdraw`, the request is withdrawn first. */
export async function getApplication(id: string, withdraw = false): Promise<Application['status']> {
  const body = { secret: offeredSecret(id), withdraw };
  return (await call<Application>(`${gamePath(id)}/application`, body)).status;
}

/**
 * Gives this tab's seat a new secret, in this game and its rematches. The secret is made and kept here before it is
 * sent, so the seat is not lost with the answer.
 */
export async function renewSeatLink(id: string): Promise<void> {
  const [secret = '', newSecret] = [secretsFor(id)[0], randomToken()];
  addSecretBeside(secret, newSecret);
  await untilAnswered(() => call(`${gamePath(id)}/seat-link`, { secret, newSecret }));
  replaceSecret(secret, newSecret);
}

/**
 * Exchanges a seat's secret for a reservation in the game's room. A restored backup may have revived a secret that this
 * one replaced, which would lock this browser out and let a leaked link in, so the replacement is repeated.
 */
export async function reserveSeat(id: string, secret: string, signal: AbortSignal): Promise<SeatReservation> {
  const ready = reservations.get(secret);
  reservations.delete(secret);
  if (ready) return ready;
  const reserve = (): Promise<SeatReservation> => call(`${gamePath(id)}/connect`, { secret }, signal);
  const replaced = secretsReplacedBy(id, secret);
  if (replaced.length === 0) return reserve();
  const reservation = await reserve().catch(unlessForbidden);
  if (reservation) return reservation;
  for (const old of replaced) {
    await call(`${gamePath(id)}/seat-link`, { secret: old, newSecret: secret }, signal).catch(
      unlessForbidden,
    );
  }
  return reserve();
}
