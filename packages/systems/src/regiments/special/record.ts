// What a special rule is made of. The core rules call these hooks, and name no rule that has one.
import type { RuleId } from '@sandtable/engine';
import type { Amount } from '../amounts.ts';
import type { Edition, Grant, Mode, Roll } from '../army.ts';
import type { Face, Unit } from '../unit.ts';

/** One unit attacking another, or casting a spell on it. */
export interface Clash {
  readonly edition: Edition;
  readonly mode: Mode;
  readonly attacker: Unit;
  readonly target: Unit;
  /** The target's face that is struck, or whose arc holds the shooter. */
  readonly face: Face;
  readonly isHindered: boolean;
  has(unit: Unit, rule: RuleId): boolean;
}

/** What one rule does to an attack. */
export interface Effect {
  /** Its name in the odds and the log, if that is not the rule's. */
  readonly label?: string;
  /** The Attacks are halved first, then added to, and then multiplied. */
  readonly halves?: true;
  readonly attacks?: Amount;
  readonly times?: number;
  readonly toHit?: Amount;
  /** What it hits on, whatever the modifiers. */
  readonly always?: number;
  readonly blast?: Amount;
  readonly defence?: number;
  readonly toDamage?: Amount;
  /** It does not stop a 6 from damaging. */
  readonly sparesSixes?: true;
  readonly rerollsOnes?: Roll;
  readonly rerollsOne?: Roll;
  /** A condition that any damage puts on the target. */
  readonly leaves?: RuleId;
  /** An effect is dropped when all of its causes are cancelled. Its one cause is its rule, unless it lists others. */
  readonly causes?: readonly string[];
  readonly cancels?: readonly string[];
  /** Why the rule does nothing here. */
  readonly note?: string;
}

/** A Nerve test, as one unit's rule sees it. */
export interface Trial {
  readonly tester: Unit;
  /** The unit that has the rule, which may be the tester. */
  readonly bearer: Unit;
  /** The bearer has just struck the tester in melee. */
  readonly isVictor: boolean;
  isFriendWithin(inches: number): boolean;
  isEnemyWithin(inches: number): boolean;
  /** Whether an enemy of the tester with any of these rules is so near it. */
  enemyHasWithin(inches: number, ...rules: RuleId[]): boolean;
}

export interface NerveEffect {
  /** Added to the total. Only the highest counts. */
  readonly fear?: Amount;
  /** Added to both Nerve values, up to a limit for all together. */
  readonly rally?: number;
  /** A rout is rolled again, once. */
  readonly inspires?: true;
}

/** What a rule can do to the game. Each is logged under the rule's id. */
export interface Acts {
  /** Rolls the amount, if it is dice. */
  roll(amount: Amount): number;
  heal(unit: Unit, amount: number): void;
}

/** What a rule can do in its unit's own Move phase. */
export interface Upkeep extends Acts {
  /** Rolls so many d6, and gives how many were `need` or more. */
  test(dice: number, need: number): number;
  /** Rolls an amount's dice now, and keeps their total for the rest of the turn. */
  rollForTurn(amount: Amount): void;
  /** Damage that calls for no Nerve test. */
  harm(unit: Unit, amount: number): void;
  /** It stops wavering, and is Disordered. */
  steady(unit: Unit): void;
  /** The bearer counts as a friend. */
  within(inches: number, side: 'friends' | 'enemies'): Unit[];
  /** Does something to a unit, unless this rule already has in this turn. */
  onceATurn(unit: Unit, act: () => void): void;
}

/** A way in which a rule changes how its unit moves, or how others move round it. */
export type MoveTrait =
  | 'moves-early'
  | 'never-doubles'
  | 'never-hindered'
  | 'charges-further'
  | 'counters-wavering'
  | 'yields'
  | 'never-yields';

type Maybe<T> = T | false | undefined;

export interface SpecialRuleRecord {
  readonly name: string;
  /** What a card prints. `n` stands for the rule's number. */
  readonly effect: string;
  /** The tip for a newcomer, if the effect is not clear alone. */
  readonly tip?: string;
  readonly rulings?: readonly string[];
  /** Our own rules, and what we could not confirm of the published ones. */
  readonly house?: readonly string[];
  /** Its number, if it has one: a whole number, one that may be dice, or a roll that is needed. */
  readonly n?: 'number' | 'amount' | 'need';
  /** A card prints its number only if that is not 1. */
  readonly isUsuallyOne?: true;
  /** Who may have it, if not a unit alone. Nobody is given a condition by a file. */
  readonly on?: 'weapon' | 'unit or weapon' | 'condition';
  /** The only attacks, or Nerve tests after them, for which its hooks are called. Without this, it is all of them. */
  readonly modes?: readonly Mode[];
  /** The other units that it acts on, outside an attack. Its bearer is one of its `friends`. */
  readonly affects?: 'friends' | 'other friends' | 'enemies';
  /** A file may say which roll it is for. */
  readonly takesRoll?: true;
  /** It only forbids, and so has no event of its own. */
  readonly isProhibition?: true;
  /** A condition that ends with the unit's next Nerve test. */
  readonly endsWithTest?: true;
  /** A condition that ends with the Shoot phase. */
  readonly endsWithPhase?: true;
  /** In inches. No target may be within this of the shooter. */
  readonly leastRange?: number;
  /** In inches. Bots keep their units so near it. */
  readonly inspiresWithin?: number;
  readonly moves?: MoveTrait;
  /** The other rules that come with it. */
  includes?(edition: Edition, unit: Unit): RuleId[];
  /** The rules that a Disordered unit goes without, if it has this one. */
  lostWhenDisordered?(edition: Edition): RuleId[];
  /** What it makes of the unit's Speed. */
  speed?(speed: number): number;
  /** The damage that the unit takes for each hit that it rolls with a spell. */
  costPerSpellHit?(edition: Edition): number;
  attacking?(clash: Clash, n: Amount, grant: Grant): Maybe<Effect | Effect[]>;
  defending?(clash: Clash, n: Amount): Maybe<Effect | Effect[]>;
  /** Asked of every unit on the table that has the rule. */
  onNerve?(trial: Trial, n: Amount): Maybe<NerveEffect>;
  /** The unit has struck in melee, and done this much damage. */
  afterStriking?(acts: Acts, unit: Unit, n: Amount, damage: number): void;
  /** Its turn has begun, and nobody has an order yet. */
  beforeOrders?(acts: Upkeep, unit: Unit, n: Amount): void;
  /** Its order, which may be a Halt, can no longer be changed. */
  afterOrder?(acts: Upkeep, unit: Unit, n: Amount): void;
  /** A Nerve test has left the unit steady. */
  afterHolding?(acts: Acts, unit: Unit): void;
}

export type Records = Record<RuleId, SpecialRuleRecord>;
