import { count, type Report, type RuleId, type Seat } from '@sandtable/engine';
import { andThen, type Chances, gathered, successes } from '../../common/chance.ts';
import { D6, hitsIn, judged } from '../../common/dice.ts';
import { feats } from '../../common/feats.ts';
import { poolLuck } from '../../common/luck.ts';
import { sum } from '../../common/sum.ts';
import type { Game } from '../flow.ts';
import type { Unit } from '../state.ts';
import { editUnit, has, special } from '../units.ts';

export interface Modifier {
  readonly rule: RuleId;
  readonly label: string;
  readonly by: number;
}

/** One unit's attack, in melee or at range, before any die is rolled. */
export interface Attack {
  readonly attacker: Unit;
  /** Its Melee or its Ranged. */
  readonly skill: number;
  readonly defence: number;
  readonly multiple: Modifier | null;
  readonly toHit: readonly Modifier[];
  readonly toDamage: readonly Modifier[];
}

/** A 1 always fails, however easy the roll. */
function needed(base: number, modifiers: readonly Modifier[]): number {
  return Math.max(2, base - sum(modifiers, ({ by }) => by));
}

export function poolOf({ attacker, skill, defence, multiple, toHit, toDamage }: Attack): {
  dice: number;
  hit: number;
  damage: number;
} {
  const dice = attacker.profile.attacks * (multiple?.by ?? 1);
  const hit = needed(skill, toHit);
  return {
    dice: hit > D6 ? Math.floor(dice / 2) : dice,
    hit: Math.min(D6, hit),
    damage: needed(defence, toDamage),
  };
}

export function describeAttack(attack: Attack): string {
  const { multiple, toHit, toDamage, skill } = attack;
  return [
    count(attack.attacker.profile.attacks, 'Attack'),
    multiple && `×${multiple.by} ${multiple.label}`,
    ...toHit.map(({ label, by }) => `−${-by} to hit, ${label}`),
    needed(skill, toHit) > D6 && 'halved, to hit on 6s',
    ...toDamage.map(({ label, by }) => `+${by} to damage, ${label}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Each 1 is rolled once more, if the unit has the rule for it. */
function chanceToPass(need: number, rerollsOnes: boolean): number {
  const chance = Math.max(0, D6 + 1 - need) / D6;
  return rerollsOnes ? chance + chance / D6 : chance;
}

/** The dice, and the chance that each hits and that each hit damages. */
function ratesOf(attack: Attack): { dice: number; hits: number; wounds: number } {
  const { dice, hit, damage } = poolOf(attack);
  return {
    dice,
    hits: chanceToPass(hit, has(attack.attacker, 'elite')),
    wounds: chanceToPass(damage, has(attack.attacker, 'vicious')),
  };
}

export function averageDamage(attack: Attack): number {
  const { dice, hits, wounds } = ratesOf(attack);
  return dice * hits * Math.max(1, special(attack.attacker, 'blast')) * wounds;
}

export function damageChances(attack: Attack): Chances<number> {
  const { dice, hits, wounds } = ratesOf(attack);
  const blast = special(attack.attacker, 'blast');
  if (blast === 0) return successes(dice, hits * wounds);
  return gathered(andThen(successes(dice, hits), (landed) => successes(landed * blast, wounds)));
}

/** Rolls, reports, and counts the successes. */
function rollFor(
  game: Game,
  seat: Seat,
  dice: number,
  need: number,
  what: string,
  report: Report,
  reroll?: RuleId,
): number {
  const passes = (face: number): boolean => face >= need;
  const thrown = judged(game.roll(dice, D6), passes);
  game.emit({
    ...report,
    roll: { sides: D6, dice: thrown, need: `${need}+ ${what}` },
    luck: poolLuck(seat, thrown, D6, passes),
  });
  const passed = hitsIn(thrown);
  const ones = thrown.filter(({ face }) => face === 1).length;
  return reroll && ones > 0 ? passed + rollFor(game, seat, ones, need, what, { rule: reroll }) : passed;
}

/** Makes an attack and gives the damage that it did, which is already on the target. */
export function makeAttack(game: Game, attack: Attack, target: Unit, report: Report): number {
  const { attacker, multiple, toHit, toDamage } = attack;
  const { dice, hit, damage: need } = poolOf(attack);
  const { seat } = attacker;
  const also = [
    ...(report.also ?? []),
    'attacks',
    ...[multiple ?? [], toHit, toDamage].flat().map(({ rule }) => rule),
  ];
  const opening = { ...report, seat, also, detail: describeAttack(attack) };
  const landed = rollFor(
    game,
    seat,
    dice,
    hit,
    'to hit',
    opening,
    has(attacker, 'elite') ? 'elite' : undefined,
  );
  const blast = special(attacker, 'blast');
  const hits = landed * Math.max(1, blast);
  if (hits === 0 || need > D6) {
    game.emit({
      rule: 'attacks',
      detail: hits === 0 ? 'No hits' : 'It needs more than 6 to damage, and does nothing',
    });
    return 0;
  }

  const wounding = {
    rule: blast > 0 ? 'blast' : 'attacks',
    seat,
    text: [count(hits, 'hit'), blast > 0 ? ` with Blast ${blast}` : ''],
  };
  const damage = rollFor(
    game,
    seat,
    hits,
    need,
    'to damage',
    wounding,
    has(attacker, 'vicious') ? 'vicious' : undefined,
  );
  const show =
    target.at && damage > 0
      ? ({ kind: 'caption', at: target.at, text: `${damage} damage` } as const)
      : undefined;
  const done = [...feats(attacker, { 'Damage dealt': damage }), ...feats(target, { 'Damage taken': damage })];
  game.emit({ rule: 'attacks', detail: `${damage} damage`, ...(show && { show }), feats: done }, (state) => {
    const hurt = editUnit(state, target.id);
    hurt.damage += damage;
    if (damage > 0) hurt.hurtBy = [...(hurt.hurtBy ?? []), attacker.id];
  });
  return damage;
}
