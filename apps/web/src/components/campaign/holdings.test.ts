import { expect, test } from 'vitest';
import { bannersOf, describeGrip, holderOf, holdingsOf } from './holdings.ts';

function campaignOf(...crews) {
  return {
    entrants: crews.map(({ entrant }) => ({ id: entrant, name: entrant })),
    campaign: {
      locations: ['Mill', 'Ford', 'Keep', 'Moor'],
      crews: crews.map(({ control = {}, ...crew }) => ({
        ...crew,
        control: Object.entries(control).map(([location, points]) => ({ location, points })),
      })),
    },
  };
}

test('a Location is held by whoever has most Control, and contested on a tie', () => {
  const holdings = holdingsOf(
    campaignOf(
      { entrant: 'Ann', home: 'Mill', control: { Mill: 1, Ford: 2, Moor: 0 } },
      { entrant: 'Bob', home: 'Keep', control: { Mill: 4, Ford: 2, Keep: 1 } },
      { entrant: 'Cy', home: 'Ford', control: { Mill: 2, Ford: 1 } },
    ),
  );
  expect(holdings.map((holding) => [holderOf(holding)?.player, describeGrip(holding)])).toEqual([
    ['Bob', 'Ahead by 2'],
    [undefined, 'Contested'],
    ['Bob', 'Unopposed'],
    [undefined, 'Unclaimed'],
  ]);
  expect(holdings[0].claims.map(({ crew, points, isHome }) => [crew.player, points, isHome])).toEqual([
    ['Bob', 4, false],
    ['Cy', 2, false],
    ['Ann', 1, true],
  ]);
});

test('crews of one name are told apart by their players, and a hidden one goes by its player', () => {
  const view = campaignOf(
    { entrant: 'Ann', name: 'Rats' },
    { entrant: 'Bob', name: 'Rats' },
    { entrant: 'Cy', name: 'Crows' },
    { entrant: 'Dee' },
  );
  expect(bannersOf(view).map(({ title }) => title)).toEqual(['Ann’s Rats', 'Bob’s Rats', 'Crows', 'Dee']);
});
