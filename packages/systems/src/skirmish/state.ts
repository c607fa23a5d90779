import type { GameState, Piece, PieceId, Seat, Table } from '@sandtable/engine';
import type { WithBlocks } from '../blocks/state.ts';
import type { Marker } from '../blocks/table/marker.ts';
import type { RuleNote, WithNotes } from '../common/notes.ts';
import type { Chem, Profile } from './crew.ts';
import type { ScenarioRule } from './modules/definitions.ts';

export const MAX_FATIGUE = 2;
export const MAX_HARM = 3;

export interface Model extends Piece {
  readonly kind: 'model';
  readonly seat: Seat;
  readonly profile: Profile;
  readonly fatigue: number;
  readonly harm: number;
  readonly injuries: number;
  /** How it left the table. Null while it is there, or has yet to deploy. */
  readonly fate: 'incapacitated' | 'fled' | 'got-out' | 'retreated' | null;
  /** The weapons, by name, that Slow or One & Done keep from being used again. */
  readonly spent: readonly string[];
  readonly radX: boolean;
  /** The Chems that it has taken, and that still hold. */
  readonly doses?: readonly Chem[];
  /** It has made its one Test against falling. */
  readonly hasStood?: true;
  /** The model that Incapacitated it, and whether that was by Tranquilize. */
  readonly felled?: { readonly by: PieceId; readonly isAsleep: boolean };
}

export type TokenKind = 'herd' | 'supplies' | 'search' | 'radiation';

export interface Token extends Piece {
  readonly kind: TokenKind;
}

/** What a crew holds in common. */
export interface Stash extends WithNotes {
  readonly ployTokens: number;
  /** The once-a-game Ploys that it has used. */
  readonly ploysUsed: readonly string[];
  readonly factionPloys?: readonly RuleNote[];
  readonly chems: readonly Chem[];
  readonly caps: number;
  readonly parts: number;
  /** Those that it has in this game's Location. */
  readonly scoutingPoints?: number;
  /** Those that it would have too, but for another game in play there. */
  readonly scoutingInUse?: number;
}

/** What a crew's Story Phase must know of a game, and the rest of the state does not show. */
interface StoryFacts {
  readonly tier: number;
  readonly hasFailedTest: boolean;
}

/** How a Faction Ploy is listed in `ploysUsed`. */
export function factionPloyId(index: number): string {
  return `faction-ploy:${index}`;
}

export type CoreAction = 'get-moving' | 'open-fire' | 'patch-up' | 'rummage' | 'brawl' | 'back-off';

/** A scenario's marker actions are each an Action of their own. */
export type Action = CoreAction | `marker:${string}`;

export interface Turn {
  readonly seat: Seat;
  /** The acting model, once there is one. */
  readonly model: PieceId | null;
  readonly actions: readonly Action[];
  /** The weapon of the acting model's first attack. */
  readonly weapon: string | null;
  /** The enemies that the acting model has moved into contact with. */
  readonly charged: readonly PieceId[];
  /** The friends that may still follow its Movement Orders. */
  readonly orders: readonly PieceId[];
  readonly nukaCola: boolean;
  /** In a Turn given by Teamwork, the model that has just acted. */
  readonly follows: PieceId | null;
}

export interface SkirmishState extends GameState, WithBlocks {
  readonly table: Table;
  readonly pieces: Readonly<Record<PieceId, Model | Token | Marker>>;
  /** The game's own copy of its scenario's rules. */
  readonly rules: readonly ScenarioRule[];
  readonly rounds: number;
  /** 0 until the first Round begins. */
  readonly round: number;
  readonly initiative: Seat;
  /** Who has Passed this Round. */
  readonly passed: Seat | null;
  readonly retreated: Seat | null;
  readonly turn: Turn | null;
  readonly stashes: readonly [Stash, Stash];
  /** A game that began without these notes none, nor who felled whom, so that its record still plays again as it was. */
  readonly storyFacts?: readonly [StoryFacts, StoryFacts];
}

export interface Attack {
  readonly attacker: PieceId;
  readonly weapon: string;
  readonly targets: readonly PieceId[];
  /** The targets that took Buffout against it. */
  readonly buffed: readonly PieceId[];
}
