import { randomBot, scoreOf } from '@sandtable/engine';
import { expect, test } from 'vitest';
import { loadSystems } from './catalogue.ts';
import { setupFor } from './testing/fuzz.ts';
import { SeededDice, seededRandom } from './testing/seeded.ts';

const WHY = { rule: 'judge', text: 'Time is called.' };
const systems = await loadSystems();

/** A random game in which each seat has had points given, so that there is a leader. */
function underWay(system, scenario, leader) {
  const [{ rules }, dice, random] = [system, new SeededDice(1), seededRandom(1)];
  let { state } = rules.start(setupFor(system, scenario, 1), dice);
  for (let step = 0; step < 40; step += 1) {
    const decision = rules.decision(state);
    ({ state } = rules.submit(state, decision.seat, randomBot(rules, state, decision, random), dice));
  }
  ({ state } = rules.corrections.make(state, { kind: 'score', seat: leader, points: 9 }, dice));
  return { state, dice };
}

// The preview of Cattle Drive gives no totals, so it is tested beside its rule.
const cases = systems
  .filter(({ rules }) => rules.corrections)
  .flatMap((system) =>
    system.scenarios
      .filter(({ id, roles }) => roles.length === 2 && id !== 'cattle-drive')
      .slice(0, 2)
      .map((scenario) => ({ system, scenario, name: scenario.name })),
  );

test.each(cases)(
  '$name, ended as it stands, has the score that was foreseen and the winner that it gives',
  ({ system, scenario }) => {
    for (const leader of [0, 1]) {
      const { state, dice } = underWay(system, scenario, leader);
      const foreseen = system.rules.scorePreview(state)?.totals ?? scoreOf(state);
      const ended = system.rules.end(state, undefined, WHY, dice).state;
      // Kill is won only by a tenth of the armies' points.
      expect([scoreOf(ended), ended.result.winner]).toEqual([
        foreseen,
        scenario.id === 'kill' ? null : leader,
      ]);
    }
  },
);
