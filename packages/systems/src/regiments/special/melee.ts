import { isA } from '../army.ts';
import type { Clash, Records } from './record.ts';

const MOST_LEECHED = 3;

function strikes({ target }: Clash, ...types: string[]): boolean {
  return types.some((type) => isA(target.profile, type));
}

/** In the 3rd edition, a unit that Phalanx or Ensnare has Disordered is not Nimble. */
function snares({ edition }: Clash): { leaves: 'snared' } | undefined {
  return edition === 3 ? { leaves: 'snared' } : undefined;
}

export const MELEE_RULES = {
  'crushing-strength': {
    name: 'Crushing Strength',
    effect: '+n to damage in melee',
    tip: 'In melee, the unit adds the number on its card to each roll to damage.',
    n: 'amount',
    modes: ['melee'],
    attacking: (_, n) => ({ toDamage: n }),
  },
  'thunderous-charge': {
    name: 'Thunderous Charge',
    effect:
      '+n to damage in melee, unless it is Disordered. Being Hindered cancels it, or lowers it by 1 in the 3rd edition',
    tip: 'In melee, the unit adds the number on its card to each roll to damage, unless it is Disordered or Hindered.',
    n: 'amount',
    modes: ['melee'],
    attacking({ edition, attacker, isHindered }, n) {
      if (attacker.disordered || (isHindered && edition === 2))
        return {
          note: `${attacker.name} is ${attacker.disordered ? 'Disordered' : 'Hindered'}: no Thunderous Charge`,
        };
      return [{ toDamage: n }, ...(isHindered ? [{ toDamage: -1, label: 'Hindered' }] : [])];
    },
  },
  duelist: {
    name: 'Duelist',
    effect: 'Double Attacks against an Individual in melee',
    modes: ['melee'],
    attacking: (clash) => strikes(clash, 'individual') && { times: 2 },
  },
  slayer: {
    name: 'Slayer',
    effect: '+n Attacks in melee against large and monstrous infantry, large cavalry, Monsters and Titans',
    house: ['The list of types is from memory of the published game.'],
    n: 'amount',
    modes: ['melee'],
    attacking: (clash, n) =>
      strikes(clash, 'large-infantry', 'monstrous-infantry', 'large-cavalry', 'monster', 'titan') && {
        attacks: n,
      },
  },
  rampage: {
    name: 'Rampage',
    effect: '+n Attacks in melee against infantry, heavy infantry, swarms and cavalry',
    house: ['The list of types is from memory of the published game.'],
    n: 'amount',
    modes: ['melee'],
    attacking: (clash, n) =>
      strikes(clash, 'infantry', 'heavy-infantry', 'swarm', 'cavalry') && { attacks: n },
  },
  lifeleech: {
    name: 'Lifeleech',
    effect: `After it strikes in melee, it heals the damage that it did, up to n and never more than ${MOST_LEECHED}`,
    n: 'amount',
    modes: ['melee'],
    afterStriking(acts, unit, n, damage) {
      if (damage > 0 && unit.damage > 0) acts.heal(unit, Math.min(damage, acts.roll(n), MOST_LEECHED));
    },
  },
  phalanx: {
    name: 'Phalanx',
    effect:
      'Chargers at its front lose Thunderous Charge. In the 3rd edition, cavalry, large cavalry and flyers there are also −1 to hit, unless they are Hindered',
    modes: ['melee'],
    attacking: snares,
    defending(clash) {
      if (clash.face !== 'front') return undefined;
      const { edition, attacker, isHindered } = clash;
      const isFast =
        isA(attacker.profile, 'cavalry') ||
        isA(attacker.profile, 'large-cavalry') ||
        clash.has(attacker, 'fly');
      return [
        { cancels: ['thunderous-charge'] },
        ...(edition === 3 && isFast && !isHindered ? [{ toHit: -1 }] : []),
      ];
    },
  },
  ensnare: {
    name: 'Ensnare',
    effect: '−1 to hit its front in melee',
    modes: ['melee'],
    attacking: snares,
    defending: ({ face }) => face === 'front' && { toHit: -1 },
  },
  snared: {
    name: 'Snared',
    effect: 'In the 3rd edition, a unit is not Nimble while it is Disordered by one with Phalanx or Ensnare',
    on: 'condition',
    lostWhenDisordered: () => ['nimble'],
  },
} satisfies Records;
