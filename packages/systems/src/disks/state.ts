import type { GameState, Piece, PieceId, Seat } from '@sandtable/engine';
import type { Card } from './cards.ts';
import type { Spell } from './chart.ts';
import type { ScenarioRule } from './modules/definitions.ts';
import type { Outfit, Profile } from './outfit.ts';

export const ATTACKER = 0;
export const DEFENDER = 1;

/** What a roll can be `of`. A hit bullet and a dead joker have the outcome `hit`. */
export const BULLET = 'bullet';
export const JOKER = 'joker';
/** A bullet that is `special`. */
export const SILVER = 'silver';

/** A disk. Until it is first set down it is in its side's gang stack. */
export interface Unit extends Piece {
  readonly kind: 'unit' | 'weak-spirit' | 'whirlwind' | 'prairie-tick' | 'raven';
  readonly seat: Seat;
  readonly layer: number;
  readonly profile: Profile;
  readonly damage: number;
  /** Killed or, for a Whirlwind, spent. */
  readonly dead: boolean;
  readonly card: Card | null;
  readonly booted: boolean;
  /** The enemy that it lies on. */
  readonly pins: PieceId | null;
  readonly usedDynamite: boolean;
  /** Those that are on it this turn. */
  readonly spells: readonly Spell[];
}

export interface DisksState extends GameState {
  readonly pieces: Readonly<Record<PieceId, Unit>>;
  /** The game's own copy of its scenario's rules. */
  readonly rules: readonly ScenarioRule[];
  readonly outfits: readonly [Outfit, Outfit];
  /** Each side's points. 0 until the player has chosen. */
  readonly strength: number;
  /** Null if there is no limit. */
  readonly turns: number | null;
  /** The last turn in which a unit fell, a Deed changed hands or Raven took damage. Only with no limit. */
  readonly progressTurn?: number;
  /** How many turns running had ended without any of those, when the last one ended. */
  readonly quietTurns?: number;
  /** 0 until the first turn begins. */
  readonly turn: number;
  readonly phase: 'Setting up' | 'Deal' | 'Action' | 'Brawl' | 'Control' | 'Search and destroy' | 'Recruit';
  /** The unit whose card has come up. */
  readonly acting: PieceId | null;
  /** Who controls each Deed, and how many markers it has, by its id. */
  readonly control: Readonly<Record<string, Seat>>;
  readonly markers: Readonly<Record<string, number>>;
  /** The row of his chart that Raven followed this turn, once he has booted. */
  readonly rowFollowed: Card | null;
}
