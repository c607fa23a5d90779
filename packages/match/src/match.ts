import {
  type Random,
  REFEREE,
  type Refusal,
  type Scenario,
  type ScenarioHeading,
  SEATS,
  type Seat,
  type System,
} from '@sandtable/engine';
import type { DiceMaker } from './dice-stream.ts';
import type { GameSnapshot, MatchHistory, Revision } from './history.ts';
import type { Lobby, Occupant, SeatSetup } from './lobby-state.ts';
import { hashSecret } from './secrets.ts';
import type { FixtureResult } from './worth.ts';

/** The version of the stored shapes: `Lobby`, `GameSnapshot` and `Revision`. */
export const FORMAT = 2;

/** One game and everything around it, as plain JSON. It holds secrets, so it never leaves the server. */
export interface Match {
  readonly id: string;
  readonly lobby: Lobby;
  /** Null until play begins. */
  readonly play: GameSnapshot | null;
}

/** Data URLs, by id. */
export type Pictures = ReadonlyMap<string, string>;

/** The player who is given the seat, or other place in a game, that a secret holds. Their device has that secret. */
export interface Owner {
  readonly secretHash: string;
  readonly player: string;
  readonly device: string;
}

/** A player who brings a force from their library, and the place that they bring it to. */
export interface Bringer {
  readonly originalHash: string;
  readonly player: string;
  readonly key: string;
  readonly timezoneOffset?: number | undefined;
}

/** How many games a saved force has begun. */
export interface GameCount extends Pick<Bringer, 'player' | 'key'> {
  readonly begun: number;
}

/** A change to a match. It has no effect until its holder has stored it and adopted `match`. */
export interface Update {
  readonly match: Match;
  /** When play begins: the bare table, from which the revisions lead. */
  readonly initial?: GameSnapshot;
  readonly revision?: Revision;
  /** A new game, to be stored together with this change. */
  readonly sequel?: Update;
  /** The pictures that this change adds to the lobby. */
  readonly pictures?: Pictures;
  /** Whose are the places that this change fills. */
  readonly owners?: readonly Owner[];
  /** Whose are the seats whose first secrets nobody has. */
  readonly reservations?: readonly Omit<Owner, 'device'>[];
  /** Whose saved force this change brings to a place. */
  readonly bringer?: Bringer | undefined;
  /** The saved forces whose other games were read for this start. It is stored only if they have begun no more. */
  readonly gameCounts?: readonly GameCount[];
  /** Set when this change ends a tournament's game. */
  readonly tableResult?: FixtureResult;
  /** The version of its tournament that a ruling was checked against. It is stored only if that is still current. */
  readonly tournamentVersion?: number | undefined;
  readonly refusal?: undefined;
}

export type Outcome = Update | Refusal;

/** A time during which the server was down. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** What a change needs from outside the match. */
export interface Context {
  readonly version: string;
  readonly system: System;
  readonly dice: DiceMaker;
  /** For bots and defaults, never for the game's dice. */
  readonly random: Random;
  readonly time: number;
  /** When the request reached the server. It may have waited its turn until `time`, and no clock is charged for that. */
  readonly arrivedAt: number;
  readonly outages: readonly Outage[];
  /** Given only once a change has returned `NEEDS_HISTORY`, and from further back each time that it does. */
  readonly past?: MatchHistory;
}

export function refuse(text: string): Refusal {
  return { refusal: { rule: REFEREE, text } };
}

export function isSolo({ roles }: Scenario): boolean {
  return roles.length === 1;
}

/** Whether the server plays this seat. */
export function isAutomatic({ kind }: Occupant): boolean {
  return kind === 'bot' || kind === 'table';
}

/** `custom` says that only the game's own copy has its map and its rules. */
export function headingOf({
  scenario,
  layout,
  isAdjusted,
}: Pick<Lobby, 'scenario' | 'layout' | 'isAdjusted'>): ScenarioHeading {
  const { id, name, system } = scenario;
  return { id, name, system, ...((scenario.custom || layout.custom || isAdjusted) && { custom: true }) };
}

/** Unless the host has named it, it is called after its table. */
export function locationOf({ location, layout }: Lobby): string {
  return location || layout.name;
}

export function statusOf({ play }: Match): 'waiting' | 'playing' | 'finished' {
  if (!play) return 'waiting';
  return play.state.result ? 'finished' : 'playing';
}

export function isHeldBy({ occupant }: SeatSetup, secretHash: string): boolean {
  return occupant.kind === 'human' && occupant.secretHash === secretHash;
}

export function seatOf({ lobby }: Match, secret: string): Seat | undefined {
  const hash = hashSecret(secret);
  return SEATS.find((seat) => isHeldBy(lobby.chairs[seat], hash));
}

export function withSeatSetup(lobby: Lobby, seat: Seat, changes: Partial<SeatSetup>): Lobby {
  const chairs: [SeatSetup, SeatSetup] = [...lobby.chairs];
  chairs[seat] = { ...chairs[seat], ...changes };
  return { ...lobby, chairs };
}
