import { inches, type Length } from '@sandtable/geometry';
import { between, enemiesOf, friendsOf } from '../../common/pieces.ts';
import { ruleOf } from '../../common/scenario-rules.ts';
import { sum } from '../../common/sum.ts';
import { isSlowed, paceOf } from '../actions/flipping.ts';
import { WHIRLWIND_JOLT } from '../actions/landing.ts';
import { averageDamage } from '../actions/shooting.ts';
import { jokersOf } from '../brawl.ts';
import { isCastOnAttacker, type Row } from '../chart.ts';
import { comingRow, isExposed } from '../modules/raven-chart.ts';
import { firepower, isInReach } from '../scripts/spells.ts';
import type { DisksState, Unit } from '../state.ts';
import { jokerDamage } from '../throws.ts';
import { deedOf, isBuilding } from '../town.ts';
import { isInBrawl, ravenOf, vitalityLeft } from '../units.ts';
import { harmTo } from './harm.ts';
import { canShoot } from './shots.ts';

/** A unit that hides mostly turns the fire on its friends, so a threat counts for less than a wound. */
const CAUTION = 0.5;
/** How much a threat counts when it must wait for next turn, and when a friend stands closer to draw it. */
const NEXT_TURN = 0.5;
const SCREENED = 0.3;
/** A brawl is reckoned this many turns ahead at most. */
const LONGEST_BRAWL = 2;
/** What it is worth to keep one bullet from being fired, by holding its unit in a brawl. */
const IDLE_BULLET = 0.25;
/** How far what Raven summons can reach from him, and how many jokers each throws. */
const SUMMONS = {
  whirlwinds: { reach: inches(5.9), jokers: WHIRLWIND_JOLT },
  'prairie-ticks': { reach: inches(3.7), jokers: 4 },
};

/** The average damage of so many of a unit's jokers. */
export function averageBlow(state: DisksState, unit: Unit, jokers: number): number {
  return (jokerDamage(state, unit) * jokers) / 2;
}

function reachOf(state: DisksState, unit: Unit): Length {
  return 2 * unit.radius * (isSlowed(state, unit) ? 1 : paceOf(unit));
}

function rowToCome(state: DisksState, raven: Unit): Row | undefined {
  const chart = ruleOf(state, 'raven-chart');
  return chart && comingRow(raven, chart);
}

function fromLightning(state: DisksState, unit: Unit): number {
  const raven = ravenOf(state);
  const row = raven && rowToCome(state, raven);
  return raven && row?.does === 'lightning' && isExposed(state, raven, unit)
    ? averageBlow(state, raven, row.jolt)
    : 0;
}

function fromSummons(state: DisksState, raven: Unit, unit: Unit): number {
  const row = rowToCome(state, raven);
  if (row?.does !== 'whirlwinds' && row?.does !== 'prairie-ticks') return 0;
  const { reach, jokers } = SUMMONS[row.does];
  return between(raven, unit) < reach ? averageBlow(state, raven, jokers) : 0;
}

/** A spell strikes only one of those that it reaches. */
function fromSpell(state: DisksState, raven: Unit, unit: Unit, friends: readonly Unit[]): number {
  const { range = 0, spellJolt } = ruleOf(state, 'raven-chart') ?? {};
  const row = rowToCome(state, raven);
  if (!spellJolt || !row || !isCastOnAttacker(row.does) || !isInReach(state, raven, unit, range)) return 0;
  const others = friends.filter((friend) => isInReach(state, raven, friend, range));
  return averageBlow(state, raven, spellJolt) / (1 + others.length);
}

/** A spirit pins if it can reach, and otherwise shoots as it comes. */
function fromSpirit(state: DisksState, spirit: Unit, unit: Unit): number {
  const shortBy = between(spirit, unit) - reachOf(state, spirit);
  if (shortBy < 0)
    return averageBlow(state, spirit, spirit.kind === 'whirlwind' ? WHIRLWIND_JOLT : jokersOf(spirit) + 1);
  const gun = spirit.profile.shootin;
  return gun && shortBy <= inches(gun.range) ? averageDamage(state, spirit, unit, 'moved') : 0;
}

/** A defender pins an intruder in its Building, and otherwise shoots from where it stands. */
function fromDefender(state: DisksState, defender: Unit, unit: Unit): number {
  const deed = between(defender, unit) < 2 * defender.radius ? deedOf(state, defender) : undefined;
  if (isBuilding(deed) && deed === deedOf(state, unit))
    return averageBlow(state, defender, jokersOf(defender));
  return canShoot(state, defender, unit) ? averageDamage(state, defender, unit, null) : 0;
}

/** The damage that an attacker can expect from an enemy's next boot. The scripts go for the closest. */
function threatOf(state: DisksState, enemy: Unit, unit: Unit, friends: readonly Unit[]): number {
  if (enemy.kind === 'raven') return fromSummons(state, enemy, unit) + fromSpell(state, enemy, unit, friends);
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
  return sum(brawlersWith(state, unit), (enemy) => averageBlow(state, enemy, jokersOf(enemy)));
}

/** What a unit of either side stands to lose in the brawls that it is in. */
export function brawlLoss(state: DisksState, unit: Unit): number {
  const lasts = (brawler: Unit): number => vitalityLeft(brawler) / blowsOn(state, brawler);
  const damage = sum(brawlersWith(state, unit), (enemy) => {
    const turns = Math.max(1, Math.min(LONGEST_BRAWL, lasts(unit), lasts(enemy)));
    return turns * averageBlow(state, enemy, jokersOf(enemy));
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
