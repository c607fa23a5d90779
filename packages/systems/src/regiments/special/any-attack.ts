import type { Records } from './record.ts';

const NEVER_THRICE = 'No die is rolled more than twice.';

export const ATTACK_RULES = {
  elite: {
    name: 'Elite',
    effect: 'Rolls 1s to hit again',
    tip: 'When the unit rolls to hit, it rolls each 1 again.',
    rulings: ['That includes the dice of its spells.'],
    on: 'unit or weapon',
    attacking: () => ({ rerollsOnes: 'hit' }),
  },
  vicious: {
    name: 'Vicious',
    effect: 'Rolls 1s to damage again',
    tip: 'When the unit rolls to damage, it rolls each 1 again.',
    on: 'unit or weapon',
    attacking: () => ({ rerollsOnes: 'damage' }),
  },
  'reroll-one': {
    name: 'Reroll One',
    effect: 'Rolls one failed die again, of the roll that it names or else of its roll to hit',
    rulings: [NEVER_THRICE],
    takesRoll: true,
    attacking: (_clash, _n, { roll = 'hit' }) => ({ rerollsOne: roll }),
  },
  'to-hit': {
    name: 'To Hit',
    effect: '+n to hit',
    tip: 'The unit adds the number on its card to each roll to hit.',
    n: 'number',
    on: 'unit or weapon',
    attacking: (_, n) => ({ toHit: n, label: 'its own bonus' }),
  },
  'big-shield': {
    name: 'Big Shield',
    effect: 'Defence 6 against attacks on its front',
    rulings: ['A shot or a spell is on its front if the attacker’s leader point is in its front arc.'],
    defending: ({ face }) => face === 'front' && { defence: 6 },
  },
  spellward: {
    name: 'Spellward',
    effect: '−1 to hit it with any spell',
    house: ['That includes its friends’ spells.'],
    modes: ['spells'],
    defending: () => ({ toHit: -1 }),
  },
} satisfies Records;
