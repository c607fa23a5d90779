import type { Records } from './record.ts';

const HEADSTRONG_ON = 3;
const AFTER_ITS_ORDER =
  'That is once its order can no longer be changed: when it charges, when another unit acts, or when the Move ends. A Halt is an order.';

export const UPKEEP_RULES = {
  regeneration: {
    name: 'Regeneration',
    effect: 'Before its order, it rolls a die for each point of its damage, and each n heals 1',
    tip: 'As its turn starts, the unit rolls a die for each point of damage. Each that reaches the number on its card heals 1.',
    rulings: ['The table rolls for every such unit as its turn starts.'],
    n: 'need',
    beforeOrders(acts, unit, n) {
      if (unit.damage > 0) acts.heal(unit, acts.test(unit.damage, Number(n)));
    },
  },
  headstrong: {
    name: 'Headstrong',
    effect: `If it is wavering as its turn starts, it rolls a die: on ${HEADSTRONG_ON}+ it is Disordered instead`,
    beforeOrders(acts, unit) {
      if (unit.wavering && acts.test(1, HEADSTRONG_ON) > 0) acts.steady(unit);
    },
  },
  'radiance-of-life': {
    name: 'Radiance of Life',
    effect: 'After its order, it and its friends within 6″ heal 1, each once a turn',
    rulings: [AFTER_ITS_ORDER],
    affects: 'friends',
    afterOrder(acts) {
      for (const friend of acts.within(6, 'friends'))
        if (friend.damage > 0) acts.onceATurn(friend, () => acts.heal(friend, 1));
    },
  },
  'cloak-of-death': {
    name: 'Cloak of Death',
    effect: 'After its order, enemies within 6″ take 1 damage, each once a turn, with no Nerve test',
    rulings: [AFTER_ITS_ORDER],
    affects: 'enemies',
    afterOrder(acts) {
      for (const enemy of acts.within(6, 'enemies')) acts.onceATurn(enemy, () => acts.harm(enemy, 1));
    },
  },
} satisfies Records;
