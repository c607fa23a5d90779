import { forcesFor, randomBot, valuesKnownTo, withValues } from '@sandtable/engine';
import { seededRandom } from '@sandtable/match';
import { logEntryOf } from '@sandtable/protocol';
import { RoomState, readGame, writeGame } from '@sandtable/protocol/room-state';
import { diceKey, diceStream } from '@sandtable/record';
import { loadSystems } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { predict } from './predict.ts';
import { isSameToRules } from './refereed.ts';

const COMMANDS = 150;

const cases = (await loadSystems())
  .filter(({ rules }) => !rules.edit)
  .flatMap((system) => system.scenarios.map((scenario) => [scenario.id, system, scenario]));

// Were they to differ, the moves that are queued behind a confirmed one would be dropped.
test.each(cases)('in %s, what a browser predicts is what the room then sends it', (id, system, scenario) => {
  const { rules, forces } = system;
  const [dice, random] = [diceStream(diceKey(id, ['dice']), 0), seededRandom(diceKey(id, ['bots']))];
  const [first] = forcesFor(forces, 0);
  const rival = forcesFor(forces, 1).find(({ size }) => size === first.size);
  let { state } = rules.start({ scenario, layout: scenario.layouts[0], forces: [first, rival] }, dice);

  const room = new RoomState();
  function sentTo(seat) {
    writeGame(room, state);
    return withValues(
      readGame(room),
      valuesKnownTo(state, seat, (dealt) => dice.peek(dealt)),
    );
  }

  let predictions = 0;
  for (let count = 0; count < COMMANDS && !state.result; count += 1) {
    const { seat } = state.awaiting;
    const seen = sentTo(seat);
    const command = randomBot(rules, seen, rules.decision(seen), random);
    const predicted = predict(rules, { match: {}, state: seen, log: [] }, seat, { type: 'command', command });
    const outcome = rules.submit(state, seat, command, dice);
    state = outcome.state;
    if (!predicted) continue;
    predictions += 1;
    expect(predicted.state).toEqual(sentTo(seat));
    expect(isSameToRules(predicted.state, sentTo(seat))).toBe(true);
    expect(predicted.log).toEqual([
      JSON.parse(JSON.stringify(logEntryOf({ revision: 1, events: outcome.events }))),
    ]);
  }
  expect(predictions).toBeGreaterThan(5);
});
