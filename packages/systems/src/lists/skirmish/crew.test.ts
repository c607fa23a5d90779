import { expect, test } from 'vitest';
import { type Crew, PERKS } from '../../skirmish/crew.ts';
import { asXml, BOG_HOST, CULVERT_RATS } from '../testing/index.ts';
import { imported } from '../testing/read.ts';
import { profile, roster, selection } from '../testing/rosters.ts';

const XML = asXml(CULVERT_RATS);
const crewOf = (xml: string) => imported(xml, 'skirmish').force as Crew;

test('a roster from either set of catalogues becomes a crew', () => {
  const crew = crewOf(XML);
  const [boss, rat, second] = crew.models;
  expect(boss).toMatchObject({
    rank: 'leader',
    rating: 50,
    health: 3,
    perks: ['power-armor'],
    weapons: [
      {
        name: 'Nail Gun',
        type: 'pistol',
        range: 10,
        dice: 3,
        stat: 'A',
        traits: { cqb: true },
        criticals: { suppress: 2 },
      },
      { name: 'Wrench', type: 'melee', traits: { 'wind-up': true } },
    ],
    notes: [{ name: 'Night Eyes', text: 'Sees in the dark.' }, { name: 'Nail Gun: Rusty' }],
  });
  expect(rat).toMatchObject({
    rank: 'grunt',
    rating: 34,
    stats: { S: 5, P: 5 },
    perks: ['sprint'],
    weapons: [{ type: 'rifle', range: 18, traits: { aim: 1, 'one-and-done': true } }],
  });
  expect(second).toEqual({ ...rat, name: 'Rat 2' });
  expect(crew).toMatchObject({
    ploys: [{ name: 'Scatter', text: 'Each model moves 2".' }],
    notes: [{ name: 'Crew Limits' }],
  });
});

test('rules and abilities outside the Perks cell become perks or notes, and stats go down as well as up', () => {
  const stats = { S: 4, P: 4, E: 4, C: 4, I: 4, A: 4, L: 2, Health: 2, Perks: '-' };
  const gun = profile('Weapon', 'Gun', { Type: 'Rifle (18")', Test: '4P', Traits: 'Aim (+1)' });
  const model = selection(
    'model',
    'Rat',
    {
      costs: { Rating: 20 },
      rules: { Spotter: 'Known.', Grudge: 'Bears a grudge.' },
      profiles: [profile('Model', 'Rat', stats), profile('Ability', 'Digger', { Text: 'A Digger digs.' })],
    },
    selection('upgrade', 'Gun', { profiles: [gun], rules: { 'Aim (X)': 'Known.', Jams: 'On a 1.' } }),
    selection('upgrade', 'Decrease Agility by 1'),
    selection('upgrade', 'Increase Range by 4'),
  );
  expect(crewOf(asXml(roster('', '', {}, { selections: [model] }))).models[0]).toMatchObject({
    perks: ['spotter'],
    stats: { A: 3 },
    notes: [
      { name: 'Increase Range by 4' },
      { name: 'Digger', text: 'A Digger digs.' },
      { name: 'Grudge', text: 'Bears a grudge.' },
      { name: 'Jams', text: 'On a 1.' },
    ],
  });
});

test('every perk is known by the name in its record', () => {
  for (const [id, { name }] of Object.entries(PERKS))
    expect(crewOf(XML.replace('Sprint (Innate)', name.toLowerCase())).models[1]?.perks).toEqual([id]);
});

test('a crew with no Leader, or over a new crew’s Rating, can still play', () => {
  const { file, remarks } = imported(
    XML.replace('name="Leader"', 'name="Unit"').replace('value="50"', 'value="200"'),
    'skirmish',
  );
  expect(file).toMatchObject({ veteran: true, models: [{ rank: 'leader' }, {}, {}] });
  expect(remarks).toContainEqual({
    kind: 'guessed',
    unit: 'Drain Boss',
    text: 'The list has no Leaders, so this model leads.',
  });
});

test('a list of another game is refused', () => {
  expect(() => crewOf(asXml(BOG_HOST))).toThrow('It has no Fallout: Factions profiles');
});
