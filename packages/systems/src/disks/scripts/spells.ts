import { inches } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { chanceOf } from '../../common/chance.ts';
import { between, enemiesOf, inPlay } from '../../common/pieces.ts';
import { isSlowed } from '../actions/flipping.ts';
import { targetsOf } from '../actions/shooting.ts';
import type { Spell } from '../chart.ts';
import { damageByJokers } from '../damage.ts';
import type { ParamsOf } from '../modules/definitions.ts';
import { sees } from '../sight.ts';
import { ATTACKER, DEFENDER, type DisksState, type Unit } from '../state.ts';
import { deedOf } from '../town.ts';
import { closestTo, isInBrawl, isSolid, vitalityLeft } from '../units.ts';

export function firepower({ profile: { shootin } }: Unit): number {
  return shootin ? shootin.brass + 2 * shootin.silver : 0;
}

export function isInReach(state: DisksState, raven: Unit, unit: Unit, range: number): boolean {
  return between(raven, unit) <= inches(range) && sees(state, raven, unit);
}

/** The best target for Raven's spell, among those in range and in sight that it could affect. */
export function targetOfSpell(
  state: DisksState,
  raven: Unit,
  spell: Spell,
  { range, spellJolt }: ParamsOf<'raven-chart'>,
): Unit | undefined {
  const reached = inPlay(state).filter((unit) => unit !== raven && isInReach(state, raven, unit, range));
  const attackers = reached.filter(({ seat }) => seat === ATTACKER);
  const spirits = reached.filter(({ seat }) => seat === DEFENDER);
  const canBoot = (unit: Unit): boolean => unit.card !== null && !unit.booted && !isInBrawl(state, unit);
  const silver = ({ profile }: Unit): number => profile.shootin?.silver ?? 0;
  const fromEnemy = (spirit: Unit): number => {
    const enemy = closestTo(spirit, inPlay(state, ATTACKER));
    return enemy ? between(spirit, enemy) : 0;
  };
  const gunsOn = (spirit: Unit): number =>
    inPlay(state, ATTACKER).filter((gunman) => canBoot(gunman) && targetsOf(state, gunman).includes(spirit))
      .length;

  // Either side may pin the other, so anyone may yet brawl while an enemy has still to boot.
  const mayBrawl = (unit: Unit): boolean =>
    isInBrawl(state, unit) ||
    canBoot(unit) ||
    enemiesOf(state, unit).some((enemy) => isSolid(enemy) && canBoot(enemy));
  const willSearch = (unit: Unit): boolean =>
    deedOf(state, unit) !== undefined && deedOf(state, unit)?.owner !== ATTACKER;
  const isGunToCome = inPlay(state, ATTACKER).some((unit) => canBoot(unit) && unit.profile.shootin);
  const harm = damageByJokers(state, raven, spellJolt ?? 0);
  const pointsKilled = (unit: Unit): number =>
    unit.profile.cost * chanceOf(harm, (damage) => damage >= vitalityLeft(unit));

  switch (spell) {
    case 'back-to-nature':
      return best(
        attackers.filter((unit) => !unit.booted && unit.profile.shootin),
        pointsKilled,
        canBoot,
        silver,
        firepower,
      );
    case 'spirit-of-wolf':
      return best(
        spirits.filter((unit) => canBoot(unit) && !isSlowed(state, unit)),
        ({ profile }) => profile.brawlin,
        fromEnemy,
      );
    case 'spirit-warrior':
      return best(
        spirits.filter((unit) => isSolid(unit) && mayBrawl(unit)),
        (unit) => isInBrawl(state, unit),
        canBoot,
        (unit) => -fromEnemy(unit),
      );
    case 'shadow-man':
      return best(
        spirits.filter((unit) => isGunToCome && isSolid(unit) && !isInBrawl(state, unit)),
        gunsOn,
        (unit) => -vitalityLeft(unit),
      );
    case 'curse':
      return best(
        attackers.filter((unit) => spellJolt !== undefined || mayBrawl(unit) || willSearch(unit)),
        pointsKilled,
        (unit) => canBoot(unit) || isInBrawl(state, unit),
        silver,
        firepower,
      );
  }
}
