import {
  type Force,
  type Layout,
  type Random,
  REFEREE,
  type Refusal,
  type Scenario,
  type ScenarioHeading,
  SEATS,
  type Seat,
  type System,
} from '@sandtable/engine';
import type { NewSeed } from '@sandtable/record';
import type { Audience } from './audience.ts';
import type { ResumeNotice } from './claims.ts';
import type { Outage } from './clocks.ts';
import type { Declined } from './declined.ts';
import type { DiceMaker } from './dice-stream.ts';
import type { GameSnapshot, Revision } from './history.ts';
import type { Pictures } from './pictures.ts';
import type { Proposal } from './proposals.ts';
import { hashSecret } from './secrets.ts';

/** The version of the stored shapes: `Lobby`, `GameSnapshot` and `Revision`. */
export const FORMAT = 2;

export type Occupant =
  | { readonly kind: 'open' }
  | { readonly kind: 'human'; readonly secretHash: string }
  | { readonly kind: 'bot'; readonly bot: string }
  /** The second side of a solo scenario. Its script is in the rules, so it only ever lets them go on. */
  | { readonly kind: 'table' };

export interface SeatSetup {
  readonly occupant: Occupant;
  readonly name: string;
  readonly force: Force;
  /** Its browser's contribution to the dice key. A bot or a script may give none. */
  readonly share: string;
  /** The share that it offers for a rematch, once it has asked for one. */
  readonly rematchShare: string | null;
}

/** All that is agreed outside the rules. The scenario and forces are copies, safe from later edits. */
export interface Lobby {
  /** Of Sandtable, when the game was created. */
  readonly version: string;
  readonly scenario: Scenario;
  readonly layout: Layout;
  readonly chairs: readonly [SeatSetup, SeatSetup];
  /** Null once no seat is open. `serial` rises each time that the host renews it. */
  readonly invitation: { readonly hash: string; readonly serial: number } | null;
  /** How long a bot or the table waits before each command. */
  readonly paceMs: number;
  /** Cuts that wait short. */
  readonly fastForward: boolean;
  /** The server's part of the dice key. */
  readonly seed: string;
  /** One for each time that the game was restored from a backup. */
  readonly newSeeds?: readonly NewSeed[] | undefined;
  /** That of a rematch, which must be committed to before the players offer their shares for it. */
  readonly rematchSeed: string;
  /** The id of the game that follows this one, and when that was agreed. */
  readonly rematch: string | null;
  readonly rematchTime: number | null;
  /** Of the creator's first secret, which is also their seat's if they have one. A game shares it with its rematches. */
  readonly hostHash: string;
  readonly audience: Audience;
  /** What each person has for the whole game. 0 leaves it untimed. */
  readonly clockMinutes: number;
  /** The last thing that one player asked of the other, unless it was answered. */
  readonly proposal: Proposal | null;
  /** The latest proposals that were turned down, oldest first. */
  readonly declined?: readonly Declined[] | undefined;
  /** Of those who have asked to end the present pause, a seat's first only. */
  readonly notices?: readonly ResumeNotice[] | undefined;
  /** Rises when the host changes what a guest would be agreeing to. */
  readonly edition?: number;
  /** A guest with a force of their own, which the host has yet to accept. They have no seat until then. */
  readonly applicant?: (SeatSetup & { readonly id: string }) | undefined;
  /** Where the game is set, for the forces' stories. */
  readonly location?: string | undefined;
}

/** One game and everything around it, as plain JSON. It holds secrets, so it never leaves the server. */
export interface Match {
  readonly id: string;
  readonly lobby: Lobby;
  /** Null until both seats are taken. */
  readonly play: GameSnapshot | null;
}

/** A change to a match. It has no effect until its holder has stored it and adopted `match`. */
export interface Update {
  readonly match: Match;
  /** When play begins: the bare table, from which the revisions lead. */
  readonly initial?: GameSnapshot;
  readonly revision?: Revision;
  /** A new game, to be stored together with this change. */
  readonly sequel?: Update;
  /** Those that are new to the lobby. */
  readonly pictures?: Pictures;
  readonly refusal?: undefined;
}

export type Outcome = Update | Refusal;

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
}

export function refuse(text: string): Refusal {
  return { refusal: { rule: REFEREE, text } };
}

export function isSolo({ roles }: Scenario): boolean {
  return roles.length === 1;
}

/** Whether the server gives its commands. */
export function isAutomatic({ kind }: Occupant): boolean {
  return kind === 'bot' || kind === 'table';
}

/** `custom` says that only the game's own copy has its map and its rules. */
export function headingOf({ scenario, layout }: Lobby): ScenarioHeading {
  const { id, name, system } = scenario;
  return { id, name, system, ...((scenario.custom || layout.custom) && { custom: true }) };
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
