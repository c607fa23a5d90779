import type { Stat, WeaponType } from './terms.ts';

/** What a model can be immune to. `fatigue` is only the Fatigue that an effect imposes. */
export type Hazard = 'radiation' | 'fatigue' | 'chems' | 'poison' | 'tranquilize' | 'confusion' | 'fleeing';

/** What a perk may ask about its model's attack. */
export interface AttackFacts {
  readonly type: WeaponType;
  /** The model or a target is within 3″ of Radiation. */
  isNearRadiation(): boolean;
  seesLeader(): boolean;
}

export type Lift = Readonly<Partial<Record<Stat, number>>>;

/** The hooks by which the core rules consult a perk, or a Chem that a model has taken. Lengths are in inches. */
export interface Hooks {
  readonly immuneTo?: readonly Hazard[];
  /** Each of these adds to what the model has. */
  readonly luck?: number;
  readonly health?: number;
  readonly controlArea?: number;
  readonly pace?: number;
  readonly range?: Readonly<Partial<Record<WeaponType, number>>>;
  /** What it adds to the model's stats in one attack. */
  inAttack?(facts: AttackFacts): Lift | false;

  /** No target is Obscured from a weapon of this type. */
  readonly neverObscured?: WeaponType;
  /** It can be shot only from within this stat of the shooter's. */
  readonly shotWithin?: Stat;
  readonly mostHarm?: number;
  /** An attack's Harm may go to a friend this near that has none. */
  readonly passesHarm?: number;
  /** It may survive its first Incapacitation, by a Test of Endurance. */
  readonly lastStand?: true;
  /** When it falls, every model this near gets 1 Harm. */
  readonly bursts?: number;
  readonly causesNoConfusion?: true;

  readonly flies?: true;
  readonly hearsAllOrders?: true;
  readonly followsChampions?: true;
  /** The Fatigue that it starts each Round with. */
  readonly roundFatigue?: number;
  /** The Harm that its Patch Up removes, and how near a friend must be to have it. */
  readonly patchUp?: { readonly harm: number; readonly reach: number };

  /** Friends in its Control Area may roll a Rummage die again. */
  readonly spots?: true;
  /** The dice of Caps that it gains by Rummaging. */
  readonly capsDice?: number;
  readonly secondChem?: true;
  /** Common Chems cost its crew this much less. */
  readonly discount?: number;
  readonly makesOfferings?: true;
  readonly takesOfferings?: true;
  /** The dice of the Luck Test that it makes when the last Ploy Token is spent. */
  readonly regainsPloy?: number;
}

export interface ModelRule extends Hooks {
  readonly name: string;
  /** For the card and the rules page, with no full stop. */
  readonly effect: string;
}
