import { describe, expect, test } from 'vitest';
import { skirmishRules } from '../rules.ts';
import { ATTACKER, bareTable, blade, bomb, fire, gun, hits, lob, strike, westOf } from '../testing/index.ts';

const DAN = [16, 12];
const LABELS = ['Incapacitated', 'Injured', 'Harmed', 'Unhurt'];

/** Every stat here is 3, 4 or 6, so these faces stand for all ten: 1–3, 4, 5–6 and 7–10. */
const FACES = [
  [3, 0.3],
  [4, 0.1],
  [6, 0.2],
  [10, 0.4],
];

class OutOfDice extends Error {}

/** Plays the command out with every possible run of dice, and adds up what becomes of Dan. */
function enumerate(state, command, faces = []): number[] {
  const dice = {
    position: 0,
    roll() {
      if (this.position === faces.length) throw new OutOfDice();
      return faces[this.position++];
    },
  };
  try {
    return outcome(state, skirmishRules.submit(state, ATTACKER, command, dice).state);
  } catch (error) {
    if (!(error instanceof OutOfDice)) throw error;
    const branches = FACES.map(([face, chance]) =>
      enumerate(state, command, [...faces, face]).map((share) => share * chance),
    );
    return LABELS.map((_, index) => branches.reduce((sum, branch) => sum + branch[index], 0));
  }
}

function outcome(before, after): number[] {
  if (after.awaiting.prompt.includes('Critical Effect')) {
    const choices = skirmishRules.decision(after).offers.map(({ id }) => enumerate(after, { offer: id }));
    return choices.sort((a, b) => b[0] - a[0] || b[1] - a[1])[0];
  }
  const [was, now] = [before.pieces.dan, after.pieces.dan];
  const worst = [now.fate !== null, now.injuries > was.injuries, now.harm > was.harm, true].indexOf(true);
  return LABELS.map((_, index) => Number(index === worst));
}

function expectTrueOdds(game, command) {
  const [{ piece, outcomes }] = game.forecast(command).odds;
  const counted = enumerate(game.state, command);
  expect(piece).toBe('dan');
  expect(outcomes).toEqual(
    LABELS.map((label, index) => ({ label, chance: expect.closeTo(counted[index], 12) })),
  );
}

function brawl(ann, weapon, dan, more = {}) {
  return bareTable({
    attackers: { ann: { at: westOf(DAN), S: 6, L: 1, weapons: [blade({ dice: 2, ...weapon })], ...ann } },
    defenders: { dan: { at: DAN, E: 3, A: 6, health: 2, ...dan } },
    ...more,
  });
}

test.each([
  ['no Luck', { L: 0 }, { dice: 4 }, {}],
  ['two Luck Dice', { L: 2 }, { dice: 3 }, { health: 1 }],
  ['3 Harm', { L: 0 }, { dice: 1 }, { harm: 3 }],
  ['Pierce', {}, { dice: 3, criticals: { pierce: true } }, {}],
  ['Maim', {}, { dice: 1, criticals: { maim: true } }, { harm: 2 }],
  ['Ignite', {}, { criticals: { ignite: 2 } }, { injuries: 1 }],
  ['Poison', {}, { dice: 1, criticals: { poison: 2 } }, { harm: 1 }],
  ['Suppress', {}, { criticals: { suppress: 1 } }, {}],
  ['Meltdown', {}, { criticals: { meltdown: true } }, { L: 1 }],
  ['a choice of effects', {}, { criticals: { pierce: true, meltdown: true } }, {}],
])('the odds of a blow with %s are those of every possible roll', (_, ...spec) => {
  expectTrueOdds(brawl(...spec), strike('ann', 'dan'));
});

test('so are the odds in Radiation', () => {
  expectTrueOdds(
    brawl({}, { criticals: { poison: 1 } }, { E: 4 }, { radiation: [DAN] }),
    strike('ann', 'dan'),
  );
});

test.each([
  ['an aimed shot', [10, 12], fire('ann', 'dan', 'aim')],
  ['an Unlucky shot', [2, 12], fire('ann', 'dan')],
  ['a grenade', [10, 12], lob('ann', DAN)],
])('so are the odds of %s', (_, at, command) => {
  const weapons = [gun({ range: 10, traits: { aim: 1 }, criticals: { pierce: true } }), bomb()];
  expectTrueOdds(brawl({ at, weapons }, {}, {}), command);
});

test.each(['ignite', 'poison'])('so are the odds shown for %s when the effect is chosen', (effect) => {
  const game = brawl({}, { criticals: { ignite: 2, poison: 3 } }, {}).play(strike('ann', 'dan'), hits(2, 3));
  expectTrueOdds(game, { offer: effect });
});

test('the forecast lists where the dice come from', () => {
  const game = bareTable({
    attackers: { ann: { at: [10, 12], L: 2 } },
    defenders: { dan: { at: DAN, harm: 2 } },
  });
  expect(game.forecast(fire('ann', 'dan')).pool).toMatchObject({
    need: expect.stringMatching(/^4 or less \(Perception\).* 2 .*Luck Dice/),
    sources: [
      { label: 'gun', dice: 2 },
      { label: 'Harm on the target', dice: 2 },
      { label: 'Wide Open', dice: 1 },
    ],
  });
});

describe('a blast has one Critical Effect for everyone', () => {
  // Ann hits once 24% of the time, and twice 16%. Only Pierce can fell Dan, and only Poison can fell Dot.
  const weapons = [bomb({ dice: 1, criticals: { pierce: true, poison: 1 } })];
  const ann = { at: [10, 12], L: 1, weapons };
  const dan = { at: DAN, E: 3 };
  const dot = { at: [16, 13.5], E: 4, harm: 2 };
  const blast = (spec) => bareTable({ attackers: { ann }, ...spec });
  const falls = ({ odds }) =>
    Object.fromEntries(odds.map(({ piece, outcomes }) => [piece, +outcomes[0].chance.toFixed(9)]));
  const chances = (spec) => falls(blast(spec).forecast(lob('ann', DAN)));

  test('so two targets do not each get the one that suits it', () => {
    expect([chances({ defenders: { dan } }), chances({ defenders: { dot } })]).toEqual([
      { dan: 0.16 },
      { dot: 0.24 },
    ]);
    expect(chances({ defenders: { dan, dot } })).toEqual({ dan: 0.16, dot: 0.144 });
  });

  test('which spares a friend', () => {
    expect(chances({ attackers: { ann, dot } })).toEqual({ dot: 0 });
  });

  test('in the odds of Buffout and of Lucky Break too', () => {
    const asked = blast({ defenders: { dot, dan }, chems: [[], ['buffout']] }).play(lob('ann', DAN));
    expect(falls(asked.forecast('decline'))).toEqual({ dot: 0.144 });
    const missed = blast({ defenders: { dan, dot }, ploys: [1, 0] }).play(lob('ann', DAN), 10);
    expect(falls(missed.forecast('lucky-break'))).toEqual({ dan: 0.16, dot: 0.144 });
  });
});
