import { type Forecast, type Mark, REFEREE, type Reason, say } from '@sandtable/engine';
import { distanceTo, formatInches, inches, type Length } from '@sandtable/geometry';
import { barredBy, effectOn } from '../../blocks/loaded.ts';
import { averageOf } from '../../common/chance.ts';
import { lazyTarget } from '../../common/lazy.ts';
import { enemiesOf } from '../../common/pieces.ts';
import { arcOf, frontArcMarks, leaderPoint } from '../arcs.ts';
import { type Weapon, weaponsOf } from '../army.ts';
import { isInMelee } from '../engaged.ts';
import type { Game, Offer } from '../flow.ts';
import { isHalfInDifficultTerrain, sightOf, viewOf } from '../sight.ts';
import { has, rulesOn } from '../special/lookup.ts';
import { recordOf } from '../special/records.ts';
import { spellsOf } from '../spells/records.ts';
import type { Face, RegimentsState, Unit } from '../state.ts';
import { blockOf, readyWeapons, stanceOf, unitOf } from '../units.ts';
import { type Attack, attackOf, conditionsLeftBy, describeAttack, type Modifier, notesOn } from './attack.ts';
import { damageChances, describeDice, describeNeeds, rangesOf } from './attack-odds.ts';
import { makeAttack } from './make-attack.ts';
import { fateChances, nerveNotes, oddsOf, summaryOf } from './nerve-odds.ts';

/** What a Breath weapon needs, on a unit that has no Ranged. */
const USUAL_RANGED = 4;

const MOVED: Modifier = { rule: 'shoot', label: 'moved', toHit: -1, causes: ['moved'] };

/** Why a unit can neither shoot nor cast, if it cannot. */
export function shooterBarred(state: RegimentsState, unit: Unit): Reason | undefined {
  const because = (rule: string, text: string): Reason => ({ rule, text: `${unit.name} ${text}` });
  if (isInMelee(state, unit)) return because('shoot', 'is in melee');
  if (unit.wavering) return because('wavering', 'is wavering');
  if (unit.disordered) return because('disordered', 'is Disordered');
  if (unit.order === 'at-the-double') return because('shoot', 'moved At the Double');
  return barredBy(state, unit, 'noShooting', 'shoot');
}

export function mustReload(state: RegimentsState, unit: Unit, weapon: Weapon): boolean {
  return unit.order !== 'halt' && has(state, unit, 'reload', { in: 'shooting', weapon });
}

export function weaponBarred(state: RegimentsState, unit: Unit, weapon: Weapon): Reason | undefined {
  const barred = shooterBarred(state, unit);
  if (barred) return barred;
  if (!readyWeapons(unit).includes(weapon))
    return { rule: 'once', text: `${unit.name} has used its ${weapon.name}` };
  return mustReload(state, unit, weapon)
    ? { rule: 'reload', text: `${unit.name} must Reload, and so shoots only after a Halt` }
    : undefined;
}

function refusing(target: Unit, rule: string, text: string): Reason {
  return { rule, text, pieces: [target.id] };
}

function rangeTo(unit: Unit, target: Unit): Length {
  return distanceTo(blockOf(target), leaderPoint(unit));
}

/** `range` is in inches. */
export function outOfRange(unit: Unit, range: number, target: Unit, rule: string): Reason | undefined {
  const distance = rangeTo(unit, target);
  return distance > inches(range)
    ? refusing(target, rule, `${formatInches(distance)} away, but its range is ${range}″`)
    : undefined;
}

export function outOfView(state: RegimentsState, unit: Unit, target: Unit): Reason | undefined {
  const { inArc, visible } = sightOf(state, unit, target);
  if (!inArc) return refusing(target, 'arcs', `${target.name} is not in its front arc`);
  return visible ? undefined : refusing(target, 'sight', `${target.name} is out of sight`);
}

function targetBarred(state: RegimentsState, unit: Unit, weapon: Weapon, target: Unit): Reason | undefined {
  const tooFar = outOfRange(unit, weapon.range, target, 'shoot');
  if (tooFar) return tooFar;
  const distance = rangeTo(unit, target);
  for (const { rule } of rulesOn(state, unit, { in: 'shooting', against: target, weapon })) {
    const { leastRange } = recordOf(rule);
    if (leastRange && distance <= inches(leastRange))
      return refusing(
        target,
        rule,
        `${formatInches(distance)} away, but it cannot shoot within ${leastRange}″`,
      );
  }
  if (isInMelee(state, target)) return refusing(target, 'shoot', `${target.name} is in melee`);
  return outOfView(state, unit, target);
}

/** The enemies that any of these weapons can be aimed at. */
export function targetsOf(state: RegimentsState, unit: Unit, weapons: readonly Weapon[]): Unit[] {
  return enemiesOf(state, unit).filter((enemy) =>
    weapons.some((weapon) => !targetBarred(state, unit, weapon, enemy)),
  );
}

/** Each reason that a target is in cover. */
export function coverOf(state: RegimentsState, attacker: Unit, target: Unit): string[] {
  return [
    viewOf(state, attacker, target).halfHidden && 'obscured',
    isHalfInDifficultTerrain(state, target) && 'concealed',
    effectOn(state, target, 'cover') && 'sheltered',
  ].filter((cause) => typeof cause === 'string');
}

/** A volley, given how its target stands to it. */
export function volleyAt(
  state: RegimentsState,
  attacker: Unit,
  weapon: Weapon,
  target: Unit,
  { cover, face }: { cover: readonly string[]; face: Face },
): Attack {
  return attackOf(state, {
    mode: 'shooting',
    attacker,
    target,
    face,
    weapon,
    attacks: weapon.attacks ?? attacker.profile.attacks,
    skill: weapon.ranged ?? attacker.profile.ranged ?? USUAL_RANGED,
    modifiers: [
      ...(attacker.order === 'halt' ? [] : [MOVED]),
      ...(cover.length > 0 ? [{ rule: 'cover', label: 'cover', toHit: -1, causes: cover }] : []),
    ],
  });
}

export function volley(state: RegimentsState, attacker: Unit, weapon: Weapon, target: Unit): Attack {
  const face = arcOf(target, leaderPoint(attacker));
  return volleyAt(state, attacker, weapon, target, { cover: coverOf(state, attacker, target), face });
}

/** What a volley or a spell may do to a target that then tests its Nerve. */
export function forecastFate(state: RegimentsState, attack: Attack, target: Unit): Forecast {
  const dealt = damageChances(attack);
  const left = conditionsLeftBy(attack);
  return {
    odds: [oddsOf(target, fateChances(state, target, dealt, [], left))],
    notes: [
      ...nerveNotes(state, target, [], left),
      `${averageOf(dealt).toFixed(1)} damage on average`,
      'The odds are those if nobody else shoots at it',
    ],
  };
}

export function summariseShot(state: RegimentsState, attack: Attack, target: Unit): string {
  const dealt = damageChances(attack);
  return summaryOf(dealt, fateChances(state, target, dealt, [], conditionsLeftBy(attack)));
}

/** `name` is the weapon's, for a unit that has a choice. */
function forecastVolley(state: RegimentsState, attack: Attack, target: Unit, name?: string): Forecast {
  const { odds, notes = [] } = forecastFate(state, attack, target);
  const dice = describeDice(rangesOf(attack).dice);
  return {
    marks: [{ kind: 'line', tone: 'plain', from: leaderPoint(attack.attacker), to: stanceOf(target).at }],
    pool: { title: name ? `${name}: ${dice}` : dice, need: describeNeeds(attack), sources: [] },
    odds,
    notes: [describeAttack(attack), ...notesOn(attack), ...notes],
  };
}

function markTarget(state: RegimentsState, attack: Attack, target: Unit, name?: string): Mark {
  const label = [name, summariseShot(state, attack, target)].filter(Boolean).join('\n');
  return { kind: 'line', tone: 'good', from: leaderPoint(attack.attacker), to: stanceOf(target).at, label };
}

function shoot(game: Game, unit: Unit, weapon: Weapon, target: Unit): void {
  const isOnce = !!weapon.special.once;
  const using = weaponsOf(unit.profile).length > 1 ? ` with its ${weapon.name}` : '';
  const damage = makeAttack(game, volley(game.state, unit, weapon, target), target, {
    rule: 'shoot',
    also: [...(isOnce ? ['once'] : []), ...[effectOn(game.state, target, 'cover')?.rule ?? []].flat()],
    text: say`${unit} shoots at ${target}${using}`,
    show: { kind: 'shot', from: [leaderPoint(unit)], to: stanceOf(target).at },
  });
  game.note(REFEREE, (state) => {
    Object.assign(
      unitOf(state, unit.id),
      { hasShot: true },
      isOnce && { spent: [...(unit.spent ?? []), weapon.name] },
    );
    if (damage > 0 && !state.shaken.includes(target.id)) state.shaken.push(target.id);
  });
}

/** The id of the offer to shoot with a unit's first weapon, its second, and so on. */
export function shotId({ id }: Unit, index: number): string {
  return index === 0 ? `shoot:${id}` : `shoot:${id}:${index}`;
}

export function shootOffers(state: RegimentsState, unit: Unit): Offer[] {
  return weaponsOf(unit.profile).map((weapon, index, weapons) => {
    const barred = weaponBarred(state, unit, weapon);
    const targets = enemiesOf(state, unit).map((enemy) =>
      lazyTarget(enemy.id, () => barred ?? targetBarred(state, unit, weapon, enemy)),
    );
    const noTarget = targets.every(({ unavailable }) => unavailable)
      ? { rule: 'shoot', text: `${unit.name} has no target` }
      : undefined;
    const name = weapons.length + spellsOf(unit.profile).length > 1 ? weapon.name : undefined;
    const at = (target: Unit): Attack => volley(state, unit, weapon, target);
    return {
      id: shotId(unit, index),
      rule: 'shoot',
      role: 'action',
      label: name ?? 'Shoot',
      ...(name && { detail: `${weapon.attacks ?? unit.profile.attacks} Att, ${weapon.range}″` }),
      piece: unit.id,
      input: { kind: 'pick', targets },
      unavailable: barred ?? noTarget,
      canBeAllowed: true,
      marks: () => [
        ...frontArcMarks(unit, inches(weapon.range)),
        ...targetsOf(state, unit, [weapon]).map((target) => markTarget(state, at(target), target, name)),
      ],
      forecast: ({ target }) => forecastVolley(state, at(unitOf(state, target)), unitOf(state, target), name),
      resolve: (game, { target }) => shoot(game, unit, weapon, unitOf(state, target)),
    };
  });
}
