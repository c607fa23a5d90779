import { expect, test } from 'vitest';
import { changesTo } from './list-changes.ts';

const RIFLE = {
  name: 'Rifle',
  type: 'rifle',
  range: 18,
  dice: 3,
  stat: 'P',
  traits: {},
  criticals: { maim: true, pierce: true },
};
const stats = { S: 4, P: 5, E: 4, C: 4, I: 4, A: 4, L: 1 };
const BOSS = {
  name: 'Boss',
  rank: 'leader',
  rating: 45,
  health: 2,
  stats,
  weapons: [RIFLE],
  perks: ['medic', 'sprint'],
};
const HAND = { name: 'Hand', rank: 'grunt', rating: 20, health: 1, stats, weapons: [] };
const CREW = { id: 'a', name: 'Herders', summary: '', tier: 1, chems: ['stimpak'], models: [BOSS, HAND] };

const told = (after, before = {}) =>
  changesTo({ ...CREW, ...before }, { ...CREW, ...after }, 'Glowmire').map(
    ({ kind, name, details }) => `${kind} ${name}: ${details.join('; ')}`,
  );
const scouted = (location, points) => ({ scouting: [{ location, points }] });

test.each([
  ['its name and summary', { name: 'Kings', summary: 'Risen' }],
  [
    'the order and the numbers of its models',
    {
      models: [
        { id: 2, ...HAND },
        { id: 1, ...BOSS },
      ],
    },
  ],
  [
    'the order of perks and of rules',
    {
      models: [
        {
          ...BOSS,
          perks: ['sprint', 'medic'],
          weapons: [{ ...RIFLE, criticals: { pierce: true, maim: true } }],
        },
        HAND,
      ],
    },
  ],
  ['Chems that it has lost', { chems: [] }],
  ['Scouting Points elsewhere', scouted('Dry Wells', 9)],
])('a rematch takes no notice of %s', (_what, after) => {
  expect(told(after)).toEqual([]);
});

test('it names the models that are new, gone and changed', () => {
  const weapons = [{ ...RIFLE, range: 22 }];
  const boss = {
    ...BOSS,
    stats: { ...stats, P: 4 },
    rating: 49,
    weapons,
    perks: ['medic'],
    notes: [{ name: 'Luck', text: 'Reroll' }],
  };
  expect(told({ models: [boss, { ...HAND, name: 'Kid' }] })).toEqual([
    'changed Boss: Loses Sprint; Perception 5 → 4; Rifle 18″ · 3P · Maim · Pierce → 22″ · 3P · Maim · Pierce; ' +
      'Gains Luck “Reroll”; Rating 45 → 49',
    'new Kid: Grunt, Rating 20',
    'gone Hand: Grunt, Rating 20',
  ]);
});

test.each([
  [{ rank: 'champion' }, 'Rank Leader → Champion'],
  [{ health: 3 }, 'Health 2 → 3'],
  [{ weapons: [{ ...RIFLE, type: 'pistol' }] }, 'Loses Rifle; Gains Rifle 18″ · 3P · Maim · Pierce'],
])('a model with %j has changed', (change, text) => {
  expect(told({ models: [{ ...BOSS, ...change }, HAND] })).toEqual([`changed Boss: ${text}`]);
});

test('it tells what the crew as a whole has gained', () => {
  const ploys = (text) => [{ name: 'Feint', text }];
  expect(
    told(
      { tier: 2, chems: ['stimpak', 'stimpak'], ploys: ploys('Two'), ...scouted('glowmire', 1) },
      { ploys: ploys('One') },
    ),
  ).toEqual([
    'changed Herders: Loses Feint; Tier 1 → 2; Gains Feint “Two”; Gains Stimpak; Gains 1 Scouting Point here',
  ]);
  expect(told(scouted('Glowmire', 4), scouted('Glowmire', 5))).toEqual([]);
});
