import type { Edition } from '../army.ts';
import type { Records, SpecialRuleRecord } from './record.ts';

export function earlyMoveName(edition: Edition): string {
  return edition === 2 ? 'Vanguard' : 'Scout';
}

function earlyMove(name: string): SpecialRuleRecord {
  return {
    name,
    effect:
      'May Advance or go At the Double before the first turn. In the 3rd edition, difficult terrain and obstacles do not stop that move',
    rulings: ['Vanguard and Scout are one rule, under the names that the two editions give it.'],
    moves: 'moves-early',
  };
}

export const MOVEMENT_RULES = {
  nimble: {
    name: 'Nimble',
    effect: 'A second pivot. In the 2nd edition it also has Steady Aim',
    rulings: ['The second pivot is for an Advance or a Charge.'],
    includes: (edition) => (edition === 2 ? ['steady-aim'] : []),
  },
  fly: {
    name: 'Fly',
    effect:
      'Moves over everything. In the 2nd edition it is also Nimble. In the 3rd it loses Fly and Nimble while Disordered',
    rulings: ['It must end clear, and is Hindered only if it lands in difficult terrain or on an obstacle.'],
    includes: (edition) => (edition === 2 ? ['nimble'] : []),
    lostWhenDisordered: (edition) => (edition === 3 ? ['fly', 'nimble'] : []),
  },
  pathfinder: {
    name: 'Pathfinder',
    effect: 'Ignores difficult terrain when it moves',
    rulings: ['Obstacles still stop it At the Double, and hinder it.'],
  },
  vanguard: earlyMove(earlyMoveName(2)),
  scout: earlyMove(earlyMoveName(3)),
  strider: { name: 'Strider', effect: 'Its charges are never Hindered', moves: 'never-hindered' },
  shambling: {
    name: 'Shambling',
    effect: 'Never goes At the Double, except before the first turn',
    isProhibition: true,
    moves: 'never-doubles',
  },
  'wild-charge': {
    name: 'Wild Charge',
    effect: 'Adds n to its charge range, in inches',
    tip: 'The unit adds the number on its card to its charge range. Dice for that are rolled as its turn starts.',
    rulings: [
      'Dice are rolled as the turn starts. Any that an Aura brings later in the turn count as 1 each.',
    ],
    n: 'amount',
    moves: 'charges-further',
    beforeOrders: (acts, _unit, n) => acts.rollForTurn(n),
  },
  fury: { name: 'Fury', effect: 'May counter-charge while it is wavering', moves: 'counters-wavering' },
  yielding: {
    name: 'Yielding',
    effect:
      'An enemy that is not Disordered may move and charge through it, but must end clear. It never stops a Withdraw',
    rulings: [
      'Ending clear is ending 1″ away, or anywhere off it after a charge.',
      'The face that it is Engaged with does not count against a Withdraw, but no unit Withdraws onto it.',
    ],
    moves: 'yields',
  },
  mighty: {
    name: 'Mighty',
    effect: 'It is not Yielding, and those who rout it do not overrun',
    isProhibition: true,
    moves: 'never-yields',
  },
  individual: {
    name: 'Individual',
    effect:
      'Nimble, with Steady Aim and a free turn before its order. It blocks no sight, is −1 to hit at range, ' +
      'and neither gets nor gives flank and rear attacks. In the 3rd edition it is Yielding',
    tip: 'An Individual turns freely before its order, is −1 to hit at range, and neither gets nor gives flank or rear attacks.',
    includes: (edition) => (edition === 2 ? ['nimble'] : ['nimble', 'steady-aim', 'yielding']),
    defending: ({ mode }) => mode === 'shooting' && { toHit: -1, label: 'an Individual' },
  },
} satisfies Records;
