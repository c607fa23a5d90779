import { inches, type Length } from '@sandtable/geometry';
import { between, enemiesOf, friendsOf } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { isSlowed, paceOf } from '../actions/flipping.ts';
import { WHIRLWIND_JOLT } from '../actions/landing.ts';
import { averageDamage } from '../actions/shooting.ts';
import { jokersOf } from '../brawl.ts';
import type { Row } from '../chart.ts';
import { isExposed } from '../modules/raven-chart.ts';
import { firepower } from '../scripts/spells.ts';
import type { DisksState, Unit } from '../state.ts';
import { deedOf, isBuilding } from '../town.ts';
import { isInBrawl, ravenOf, vitalityLeft } from '../units.ts';
import { harmTo } from './harm.ts';
import { ruleOf } from './scenario.ts';
import { canShoot } from './shots.ts';

/** A unit that hides mostly turns the fire on its friends, so a threat counts for less than a wound. */
const CAUTION = 0.5;
/** How much a threat counts when it must wait for next turn, and when a friend stands closer to draw it. */
const NEXT_TURN = 0.5;
const SCREENED = 0.3;
/** A brawl is reckoned this many turns ahead at most. */
const LONGEST_BRAWL = 2;
/** What each bullet is worth that a brawl keeps in its holster. */
const IDLE_BULLET = 0.25;
/** How far what Raven summons can reach from him, and the damage that each does on average. */
const SUMMONS = {
  whirlwinds: { reach: inches(5.9), damage: 1 },
  'prairie-ticks': { reach: inches(3.7), damage: 2 },
};

function reachOf(state: DisksState, unit: Unit): Length {
  return 2 * unit.radius * (isSlowed(state, unit) ? 1 : paceOf(unit));
}

/** Raven's card is face up, and so is the row that he has yet to follow. */
function comingRow(state: DisksState, raven: Unit): Row | undefined {
  if (raven.booted) return undefined;
  return ruleOf(state, 'raven-chart')?.rows.find(({ card }) => card === raven.card);
}

function fromLightning(state: DisksState, unit: Unit): number {
  const raven = ravenOf(state);
  const row = raven && comingRow(state, raven);
  return raven && row?.does === 'lightning' && isExposed(state, raven, unit) ? row.jolt / 2 : 0;
}

function fromSummons(state: DisksState, raven: Unit, unit: Unit): number {
  const row = comingRow(state, raven);
  if (row?.does !== 'whirlwinds' && row?.does !== 'prairie-ticks') return 0;
  const { reach, damage } = SUMMONS[row.does];
  return between(raven, unit) < reach ? damage : 0;
}

/** A spirit pins if it can reach, and otherwise shoots as it comes. */
function fromSpirit(state: DisksState, spirit: Unit, unit: Unit): number {
  const shortBy = between(spirit, unit) - reachOf(state, spirit);
  if (shortBy < 0) return (spirit.kind === 'whirlwind' ? WHIRLWIND_JOLT : jokersOf(spirit) + 1) / 2;
  const gun = spirit.profile.shootin;
  return gun && shortBy <= inches(gun.range) ? averageDamage(state, spirit, unit, 'moved') : 0;
}

/** A defender pins an intruder in its Building, and otherwise shoots from where it stands. */
function fromDefender(state: DisksState, defender: Unit, unit: Unit): number {
  const deed = between(defender, unit) < 2 * defender.radius ? deedOf(state, defender) : undefined;
  if (isBuilding(deed) && deed === deedOf(state, unit)) return jokersOf(defender) / 2;
  return canShoot(state, defender, unit) ? averageDamage(state, defender, unit, null) : 0;
}

/** The damage that an attacker can expect from an enemy's next boot. The scripts go for the closest. */
function threatOf(state: DisksState, enemy: Unit, unit: Unit, friends: readonly Unit[]): number {
  if (enemy.kind === 'raven') return fromSummons(state, enemy, unit);
  const from = enemy.kind === 'unit' ? fromDefender : fromSpirit;
  const damage = from(state, enemy, unit);
  if (damage === 0 || isInBrawl(state, enemy)) return 0;
  const gap = between(enemy, unit);
  const isScreened = friends.some((friend) => between(enemy, friend) < gap && from(state, enemy, friend) > 0);
  return damage * (enemy.card && !enemy.booted ? 1 : NEXT_TURN) * (isScreened ? SCREENED : 1);
}

function brawlersWith(state: DisksState, unit: Unit): Unit[] {
  return enemiesOf(state, unit).filter(({ id, pins }) => pins === unit.id || unit.pins === id);
}

function blowsOn(state: DisksState, unit: Unit): number {
  return sum(brawlersWith(state, unit), jokersOf) / 2;
}

/** What a unit of either side stands to lose in the brawls that it is in. */
export function brawlLoss(state: DisksState, unit: Unit): number {
  const lasts = (brawler: Unit): number => vitalityLeft(brawler) / blowsOn(state, brawler);
  const damage = sum(brawlersWith(state, unit), (enemy) => {
    const turns = Math.max(1, Math.min(LONGEST_BRAWL, lasts(unit), lasts(enemy)));
    return (turns * jokersOf(enemy)) / 2;
  });
  return harmTo(unit, damage);
}

/** What an attacker stands to lose where it is, before it can boot again. */
export function dangerTo(state: DisksState, unit: Unit): number {
  if (isInBrawl(state, unit)) return brawlLoss(state, unit) + IDLE_BULLET * firepower(unit);
  const friends = friendsOf(state, unit);
  const damage = sum(enemiesOf(state, unit), (enemy) => threatOf(state, enemy, unit, friends));
  // Lightning strikes everyone, so to hide from it is all gain.
  return CAUTION * harmTo(unit, damage) + harmTo(unit, fromLightning(state, unit));
}
