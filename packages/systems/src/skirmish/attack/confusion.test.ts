import { expect, test } from 'vitest';
import {
  ATTACKER,
  around,
  bareTable,
  DEFENDER,
  eastOf,
  HIT,
  hits,
  MISS,
  punch,
  southOf,
  westOf,
} from '../testing/index.ts';

const DAN = [16, 12];
const DOT = eastOf(DAN, 1);
const FAILS = hits(0, 2);

/** Ann fells Dan, and his friends roll these faces. */
function danFalls(friends, faces = [], more = {}) {
  const game = bareTable({
    attackers: { ann: westOf(DAN) },
    defenders: { dan: { at: DAN, E: 1 }, ...friends },
    ...more,
  });
  return game.play(punch('ann', 'dan'), hits(2), faces);
}

test.each(around(3))('a friend %s of the fallen', (_, gap, within) => {
  const game = danFalls({ dot: eastOf(DAN, gap) }, within ? FAILS : []);
  expect(game.log.includes('Dot tests for Confusion')).toBe(within);
});

test('one Hit on 2I passes', () => {
  const game = danFalls({ dot: { at: DOT, I: 6 } }, [7, 6]);
  expect([game.pieces.dot.fatigue, game.awaited]).toEqual([0, ATTACKER]);
});

test('each friend tests', () => {
  const game = danFalls({ dot: DOT, dee: southOf(DAN, 1) }, [HIT, HIT, ...FAILS]);
  expect(game.decision.prompt).toBe('Dee failed its Confusion Test');
});

test('on a fail its owner gives it 1 Fatigue', () => {
  const game = danFalls({ dot: { at: DOT, I: 6 } }, [7, 7]);
  expect([game.awaited, game.choices]).toEqual([DEFENDER, ['take-fatigue', 'flee']]);
  expect(game.play('take-fatigue').pieces.dot.fatigue).toBe(1);
});

test('or lets it flee, which Confuses nobody', () => {
  const game = danFalls({ dot: DOT, dee: eastOf(DOT, 2) }, FAILS).play('flee');
  expect([game.pieces.dot.fate, game.at('dot'), game.log]).toEqual(['fled', null, ['Dot flees']]);
});

test('an Exhausted model must flee', () => {
  expect(danFalls({ dot: { at: DOT, fatigue: 2 } }, FAILS).pieces.dot.fate).toBe('fled');
});

test('a Leader always passes, but another Champion tests', () => {
  expect(danFalls({ dot: { at: DOT, rank: 'leader' } }).log).toContain(
    'Dot is the Leader, and is not Confused',
  );
  expect(danFalls({ dot: { at: DOT, rank: 'champion' } }, FAILS).allows('flee')).toBe(true);
});

test.each(around(5))(
  'a friend %s of a Leader with Charisma 5 uses its Intelligence, or not',
  (_, gap, within) => {
    const boss = { at: eastOf(DOT, gap), rank: 'leader', C: 5, I: 7 };
    expect(danFalls({ dot: DOT, boss }, [7, 7]).allows('flee')).toBe(!within);
  },
);

test('the better Intelligence is used', () => {
  const boss = { at: eastOf(DOT, 2), rank: 'leader', I: 2 };
  expect(danFalls({ dot: DOT, boss }, [4, 4]).refusal('flee')).toBe('referee: That is not on offer now');
});

test('a Leader that has just fallen steadies nobody', () => {
  const dan = { at: DAN, E: 1, rank: 'leader', I: 9 };
  expect(danFalls({ dan, dot: DOT }, [5, 5]).allows('flee')).toBe(true);
});

test('Lucky Break is offered on a fail, and not on a pass', () => {
  const more = { ploys: [0, 1] };
  expect(danFalls({ dot: DOT }, FAILS, more).play('lucky-break', HIT, MISS).awaited).toBe(ATTACKER);
  expect(danFalls({ dot: DOT }, [HIT, MISS], more).awaited).toBe(ATTACKER);
});

test('Mentats pass a failed Test, even for an Exhausted model', () => {
  const game = danFalls({ dot: { at: DOT, fatigue: 2 } }, FAILS, { chems: [[], ['mentats']] });
  expect(game.choices).toEqual(['flee', 'mentats']);
  expect([game.play('mentats').pieces.dot.fate, game.state.stashes[DEFENDER].chems]).toEqual([null, []]);
});
