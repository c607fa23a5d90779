// Which special rules a unit has at this moment: its own, those that they include, its conditions and its friends' auras.

import type { RuleId } from '@sandtable/engine';
import { perState } from '@sandtable/engine';
import { distance, inches } from '@sandtable/geometry';
import { once } from '../../common/once.ts';
import { between, inPlay } from '../../common/pieces.ts';
import { addAmounts, averageAmount } from '../amounts.ts';
import { type Grant, isA, type Mode, type Profile, type Specials, type Weapon } from '../army.ts';
import type { RegimentsState } from '../state.ts';
import { editionOf, type Unit } from '../unit.ts';
import type { MoveTrait } from './record.ts';
import { recordOf, type SpecialRule } from './records.ts';

const AURA_REACH = inches(6);

/** What a rule is wanted for. A rule that is limited to something else does not count. */
export interface Occasion {
  readonly in?: Mode;
  /** The other unit in an attack. */
  readonly against?: Unit;
  /** The friend that it would help. */
  readonly for?: Unit;
  /** The weapon in use, whose rules count too. */
  readonly weapon?: Weapon;
}

export function grantsIn(special: Specials): Grant[] {
  return Object.entries(special).flatMap(([rule, n]) => (n ? { rule, n } : []));
}

const printedOn = once(({ special, limited = [] }: Profile): Grant[] => [
  ...grantsIn(special),
  ...limited.filter(({ once: isOnce }) => !isOnce),
]);

const auraBearers = perState((state: RegimentsState): Unit[] =>
  inPlay(state).filter(({ profile }) => profile.auras),
);

function helps(grant: Grant, bearer: Unit, friend: Unit): boolean {
  return !grant.for || friend.id === bearer.id || isA(friend.profile, grant.for);
}

const lentBy = once(({ for: _friends, ...aura }: Grant): Grant => ({ ...aura, via: 'aura' }));

function reaches(bearer: Unit, unit: Unit): boolean {
  if (!bearer.at || !unit.at || bearer.seat !== unit.seat) return false;
  if (bearer.id === unit.id) return true;
  // Most are far off, and the exact gap is slow to find.
  const isFar = distance(bearer.at, unit.at) > AURA_REACH + bearer.radius + unit.radius;
  return !isFar && between(bearer, unit) <= AURA_REACH;
}

const aurasIn = perState((state: RegimentsState) =>
  once((unit: Unit): Grant[] =>
    auraBearers(state)
      .filter((bearer) => reaches(bearer, unit))
      .flatMap((bearer) => bearer.profile.auras?.filter((aura) => helps(aura, bearer, unit)) ?? [])
      .map(lentBy),
  ),
);

/** `unit` may stand somewhere other than `state` has it. An aura is the same object wherever it reaches. */
export function aurasOn(state: RegimentsState, unit: Unit): readonly Grant[] {
  return auraBearers(state).length > 0 ? aurasIn(state)(unit) : [];
}

function withIncluded(unit: Unit, grants: readonly Grant[], lost: readonly RuleId[]): Grant[] {
  const all: Grant[] = [];
  function add(grant: Grant): void {
    if (lost.includes(grant.rule)) return;
    all.push(grant);
    for (const rule of recordOf(grant.rule).includes?.(editionOf(unit), unit) ?? [])
      add({ ...grant, rule, n: 1, via: grant.rule });
  }
  grants.forEach(add);
  return all;
}

const DOWNHILL: Grant = { rule: 'thunderous-charge', n: 1, via: 'hills' };

const usualGrants = once((_profile: Profile): Partial<Record<number, Grant[]>> => ({}));

/** Every rule that a unit has now, whatever its limits. */
export function grantsOf(state: RegimentsState, unit: Unit): readonly Grant[] {
  const { profile, disordered, tokens } = unit;
  const edition = editionOf(unit);
  const auras = aurasOn(state, unit);
  // Bots ask this of each place that they try, and for most units the answer never changes.
  if (
    auras.length + tokens.length === 0 &&
    !disordered &&
    !unit.conditions?.length &&
    !unit.charge?.downhill
  ) {
    const usual = usualGrants(profile);
    usual[edition] ??= withIncluded(unit, printedOn(profile), []);
    return usual[edition];
  }
  const given = [
    ...printedOn(profile),
    ...(unit.conditions ?? []),
    ...(unit.charge?.downhill ? [DOWNHILL] : []),
    ...auras,
  ];
  const lost = [
    ...tokens.flatMap(({ loses = [] }) => loses),
    ...(disordered ? given.flatMap(({ rule }) => recordOf(rule).lostWhenDisordered?.(edition) ?? []) : []),
  ];
  return withIncluded(unit, given, lost);
}

function answersTo(state: RegimentsState, unit: Unit, word: string): boolean {
  return isA(unit.profile, word) || grantsOf(state, unit).some(({ rule }) => rule === word);
}

function applies(state: RegimentsState, grant: Grant, unit: Unit, occasion: Occasion): boolean {
  if (grant.in && grant.in !== occasion.in) return false;
  if (occasion.in && recordOf(grant.rule).modes?.includes(occasion.in) === false) return false;
  if (grant.against && !(occasion.against && answersTo(state, occasion.against, grant.against))) return false;
  return !occasion.for || helps(grant, unit, occasion.for);
}

function isAlike(a: Grant, b: Grant): boolean {
  return a.rule === b.rule && a.roll === b.roll;
}

/** Numbers add up, but of two rolls that are needed the easier counts. */
function merge(a: Grant, b: Grant): Grant {
  const { n } = recordOf(a.rule);
  if (n === 'need') return Number(b.n) < Number(a.n) ? b : a;
  return n ? { ...a, n: addAmounts(a.n, b.n), via: a.via ?? b.via } : a;
}

/** Like auras do not add up. Nor does one rule against two kinds of unit, for a target that is both. */
function bestOf(grants: readonly Grant[]): Grant[] {
  return grants
    .toSorted((a, b) => strengthOf(b) - strengthOf(a))
    .filter((grant, index, all) => all.findIndex((other) => isAlike(grant, other)) === index);
}

/** The rules that count on an occasion, each once. */
export function rulesOn(state: RegimentsState, unit: Unit, occasion: Occasion = {}): Grant[] {
  const grants = grantsOf(state, unit);
  const given = occasion.weapon ? [...grants, ...grantsIn(occasion.weapon.special)] : grants;
  const counting = given.filter((grant) => applies(state, grant, unit, occasion));
  if (counting.length < 2) return counting;
  const [auras, own] = [
    counting.filter(({ via }) => via === 'aura'),
    counting.filter(({ via }) => via !== 'aura'),
  ];
  const [aimed, plain] = [own.filter(({ against }) => against), own.filter(({ against }) => !against)];
  const merged: Grant[] = [];
  for (const grant of [...plain, ...bestOf(aimed), ...bestOf(auras)]) {
    const index = merged.findIndex((other) => isAlike(grant, other));
    const earlier = merged[index];
    if (earlier) merged[index] = merge(earlier, grant);
    else merged.push(grant);
  }
  return merged;
}

function strengthOf({ rule, n }: Grant): number {
  return recordOf(rule).n === 'need' ? -Number(n) : averageAmount(n);
}

export function has(state: RegimentsState, unit: Unit, rule: SpecialRule, occasion: Occasion = {}): boolean {
  return (
    !!occasion.weapon?.special[rule] ||
    grantsOf(state, unit).some((grant) => grant.rule === rule && applies(state, grant, unit, occasion))
  );
}

/** The rule, if any, that gives a unit this trait. `against` is the enemy that it would charge. */
export function movesBy(
  state: RegimentsState,
  unit: Unit,
  trait: MoveTrait,
  against?: Unit,
): Grant | undefined {
  const gives = ({ rule }: Grant): boolean => recordOf(rule).moves === trait;
  return grantsOf(state, unit).some(gives)
    ? rulesOn(state, unit, { in: 'melee', against }).find(gives)
    : undefined;
}

export function isYielding(state: RegimentsState, unit: Unit): boolean {
  return !!movesBy(state, unit, 'yields') && !movesBy(state, unit, 'never-yields');
}

/** Whether a unit may go through an enemy. */
export function passesThrough(state: RegimentsState, unit: Unit, other: Unit): boolean {
  return other.seat !== unit.seat && !unit.disordered && isYielding(state, other);
}
