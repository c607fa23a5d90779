// Which special rules a unit has, from the written rules: its own, those within their limits, its conditions and auras.
import { INCH, onTable, ROUNDING, TOUCH } from '../../testing/tape.ts';
import { enemiesIn } from './audit-ground.ts';
import { gapTo, seenFrom, shapeOf, turnBetween } from './ruler.ts';

export const QUARTER = 9000;
const HEROES = { hero: ['infantry'], 'mounted-hero': ['cavalry', 'hero'] };

export function isA({ profile: { type, size, keywords = [], special } }, word: string): boolean {
  return [type, size, ...(HEROES[type] ?? []), ...keywords, ...Object.keys(special)].includes(word);
}

export function isWithin(unit, other, inches: number): boolean {
  return unit.id === other.id || gapTo(unit, shapeOf(other)) <= inches * INCH + ROUNDING;
}

/** Each source of a rule, whatever its limits. */
export function sourcesOf(state, unit, rule: string) {
  const { special, limited = [] } = unit.profile;
  const auras = onTable(state, 'unit')
    .filter((friend) => friend.seat === unit.seat && friend.profile.auras && isWithin(friend, unit, 6))
    .flatMap((friend) =>
      friend.profile.auras
        .filter((aura) => friend.id === unit.id || !aura.for || isA(unit, aura.for))
        .map((aura) => ({ ...aura, for: undefined, isAura: true })),
    );
  const own = Object.entries(special).flatMap(([id, n]) => (n ? { rule: id, n } : []));
  return [...own, ...limited.filter(({ once }) => !once), ...(unit.conditions ?? []), ...auras].filter(
    (source) => source.rule === rule,
  );
}

/** Those that count in moving. A charge is part of a melee, and has a `target`. */
export function sourcesFor(state, unit, rule: string, target?) {
  return sourcesOf(state, unit, rule).filter(
    (source) =>
      (source.in ?? 'melee') === 'melee' && (!source.against || (target && isA(target, source.against))),
  );
}

export function hasRule(state, unit, rule: string, target?): boolean {
  return sourcesFor(state, unit, rule, target).length > 0;
}

/** An amount's number of dice, and the least and the most that it comes to. */
export function spanOf(amount) {
  const terms = `${amount}`.split('+').map((term) => term.split('D'));
  const total = (of) => terms.reduce((sum, [count, sides]) => sum + of(Number(count || 1), Number(sides)), 0);
  return {
    dice: total((count, sides) => (sides ? count : 0)),
    least: total((count) => count),
    most: total((count, sides) => count * (sides || 1)),
  };
}

/** How a unit moves as things stand. Loot holds it to Speed 5, and Push tokens weigh nothing. */
export function gaitOf(state, unit) {
  const isThird = state.edition === 3;
  const suffers = (condition: string) => unit.conditions?.some(({ rule }) => rule === condition);
  const hasLoot = unit.tokens.some(({ kind }) => kind === 'marker');
  const isLaden = hasLoot && (isThird || state.rules.some(({ loses }) => loses));
  const { individual } = unit.profile.special;
  const flies = hasRule(state, unit, 'fly');
  const isGrounded = isLaden || (isThird && unit.disordered && flies);
  const isNimble = individual || hasRule(state, unit, 'nimble') || (flies && !isThird);
  const speed = unit.profile.speed - (suffers('frozen') && unit.profile.speed > 4 ? 1 : 0);
  return {
    speed: hasLoot ? Math.min(5, speed) : speed,
    individual,
    fly: flies && !isGrounded,
    nimble: isNimble && !isGrounded && !(unit.disordered && suffers('snared')),
    pathfinder: hasRule(state, unit, 'pathfinder'),
  };
}

export function yields(state, unit): boolean {
  const isYielding =
    (state.edition === 3 && unit.profile.special.individual) || hasRule(state, unit, 'yielding');
  return isYielding && !hasRule(state, unit, 'mighty');
}

export function givesWay(state, other, unit): boolean {
  return other.seat !== unit.seat && !unit.disordered && yields(state, other);
}

/** Whether a unit is square to another, and has more than a corner of its front against it. */
export function isFlush(unit, target): boolean {
  const turn = turnBetween(unit.facing, target.facing);
  const sizes = [target.footprint.width, target.footprint.depth];
  const [across, deep] = turn === QUARTER ? sizes.reverse() : sizes;
  const { ahead, right } = seenFrom(unit, target.at);
  const isLevel = Math.abs(right) < (unit.footprint.width + across) / 2;
  return turn % QUARTER === 0 && isLevel && Math.abs(ahead - (unit.footprint.depth + deep) / 2) <= TOUCH;
}

/** Each enemy that a unit is Engaged with, and the direction in which it lies. */
export function engagedWith(state, unit) {
  return enemiesIn(state, unit).flatMap((enemy) => {
    if (unit.engaged === enemy.id && isFlush(unit, enemy)) return { enemy, toward: unit.facing };
    return enemy.engaged === unit.id && isFlush(enemy, unit)
      ? { enemy, toward: enemy.facing + 2 * QUARTER }
      : [];
  });
}
