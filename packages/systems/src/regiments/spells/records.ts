import type { RuleId } from '@sandtable/engine';
import { type Profile, weaponsOf } from '../army.ts';
import { editionOf, type Unit } from '../unit.ts';
import type { SpellRecord } from './record.ts';

export const MOST_SPELL_DICE = 30;

const PIERCING_1 = [{ toDamage: 1, label: 'Piercing' }];

function mayYetPierce(unit: Unit): boolean {
  return editionOf(unit) === 2 && !unit.hasShot && weaponsOf(unit.profile).length > 0;
}

/** A click on an enemy casts the first of a unit's spells that can reach it, so those that damage come first. */
const RECORDS = {
  fireball: {
    name: 'Fireball',
    range: 12,
    on: 'an enemy',
    harderAgainst: ['cover', 'Stealthy'],
    does: { kind: 'damage', effects: (edition) => (edition === 3 ? [{ leaves: 'shattered' }] : []) },
    colour: '#ff8a2b',
    effect: 'Its hits roll to damage. In the 3rd edition it is Shattering',
  },
  'lightning-bolt': {
    name: 'Lightning Bolt',
    range: 24,
    on: 'an enemy',
    harderAgainst: ['cover'],
    does: { kind: 'damage', effects: () => PIERCING_1 },
    colour: '#fff26b',
    effect: 'Its hits roll to damage, with Piercing 1',
  },
  'icy-breath': {
    name: 'Icy Breath',
    range: 10,
    on: 'an enemy',
    harderAgainst: ['cover'],
    does: { kind: 'damage', effects: () => [{ leaves: 'frozen' }] },
    colour: '#9fe8ff',
    effect: 'Its hits roll to damage, and any damage leaves the target Frozen',
  },
  'drain-life': {
    name: 'Drain Life',
    range: 6,
    on: 'an enemy',
    intoMelee: true,
    does: { kind: 'damage', effects: () => PIERCING_1, drainsWithin: 6 },
    colour: '#ff5c8a',
    effect: 'Its hits roll to damage, with Piercing 1. The caster, or one friend within 6″, heals as much',
    details: 'A target that is in melee takes no Nerve test for it',
    rulings: ['Who heals is chosen after the dice are rolled, and need not be in sight.'],
  },
  'mind-fog': {
    name: 'Mind Fog',
    range: 36,
    on: 'an enemy',
    does: { kind: 'nerve' },
    colour: '#c9c2e8',
    effect: 'After any hit, the target tests its Nerve as though shooting had damaged it',
    rulings: ['That is one test, at the end of the phase, whatever else has hit it.'],
  },
  weakness: {
    name: 'Weakness',
    range: 24,
    on: 'an enemy',
    intoMelee: true,
    does: { kind: 'condition', leaves: 'weakened' },
    colour: '#c4d65a',
    effect: 'Any hit leaves the target Weakened: −1 to damage in its next turn',
  },
  hex: {
    name: 'Hex',
    range: 30,
    on: 'an enemy',
    does: {
      kind: 'condition',
      leaves: 'hexed',
      wastedOn: ({ profile }) => spellsOf(profile).length === 0 && 'has no spells',
    },
    colour: '#d678ff',
    effect: 'Any hit leaves the target Hexed: in its next turn, its own spells damage it',
  },
  'wind-blast': {
    name: 'Wind Blast',
    range: 18,
    on: 'an enemy',
    does: { kind: 'move', way: 'away' },
    colour: '#c8fff0',
    effect: 'Each hit pushes the target 1″ away',
    details:
      'It goes square to the face whose arc holds the caster. It stops 1″ short of its enemies, and at its friends or blocking terrain',
  },
  enthral: {
    name: 'Enthral',
    range: 18,
    on: 'an enemy',
    does: { kind: 'move', way: 'toward', leaves: 'enthralled' },
    colour: '#ff9df0',
    effect: 'Each hit draws the target 1″ nearer. A unit is drawn only once in a turn',
    details: 'It goes square to the face whose arc holds the caster, and stops as for Wind Blast',
    rulings: ['A cast with no hit does not count as that once.'],
  },
  heal: {
    name: 'Heal',
    range: 12,
    on: 'itself or a friend',
    intoMelee: true,
    does: { kind: 'heal' },
    colour: '#7dffa8',
    effect: 'Each hit heals 1 damage',
  },
  'bane-chant': {
    name: 'Bane Chant',
    range: 12,
    on: 'a friend',
    intoMelee: true,
    does: {
      kind: 'condition',
      leaves: 'emboldened',
      // A Shambling unit may yet be surged into a charge.
      wastedOn: (unit, has) =>
        !unit.charge && !has('shambling') && !mayYetPierce(unit) && 'has no attack left that it would help',
    },
    colour: '#ffd166',
    effect:
      'Any hit leaves the target Emboldened: 1 more Crushing Strength in this turn and, in the 2nd edition, 1 more Piercing',
  },
  surge: {
    name: 'Surge',
    range: 12,
    on: 'a friend',
    needs: 'shambling',
    does: { kind: 'move', way: 'ahead' },
    colour: '#6fb5ff',
    effect: 'Each hit moves a Shambling friend 1″ straight ahead. If it touches an enemy, it has charged',
    details:
      'It stops at friends and blocking terrain. An enemy that it charges takes no Nerve test for this phase’s shooting',
    rulings: [
      'It strikes the face in whose arc its leader point began, needs neither sight nor range, ' +
        'and is set flush and Hindered as any charger is. It fights in this turn’s Melee phase, and can be counter-charged.',
      'It is never a counter-charge itself, and no Individual yields to it. Short of an enemy, it may end nearer than 1″.',
      'A unit that may not charge, or has no room on that face, stops 1″ short of the enemy.',
    ],
  },
} satisfies Record<RuleId, SpellRecord>;

export type SpellId = keyof typeof RECORDS;
export const SPELLS: Readonly<Record<SpellId, SpellRecord>> = RECORDS;

/** A spell as some unit has it. */
export interface Spell extends SpellRecord {
  readonly id: SpellId;
  readonly dice: number;
}

export function spellsOf({ spells }: Pick<Profile, 'spells'>): Spell[] {
  if (!spells) return [];
  return (Object.keys(SPELLS) as SpellId[]).flatMap((id) => {
    const dice = spells[id];
    return dice ? { ...SPELLS[id], id, dice } : [];
  });
}

/** Its range and whom it is for, such as "24″, on an enemy, even in melee". */
export function describeAim({ range, on, needs, intoMelee, harderAgainst }: SpellRecord): string {
  return [
    `${range}″, on ${on}`,
    needs && ` that is ${needs.replace(/^./, (first) => first.toUpperCase())}`,
    intoMelee && ', even in melee',
    harderAgainst && `. It needs 5+ against ${harderAgainst.join(' or ')}`,
  ]
    .filter(Boolean)
    .join('');
}
