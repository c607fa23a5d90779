import { randomBot } from '@sandtable/engine';
import { expect, test } from 'vitest';
import { quickTactician } from '../testing/duel.ts';
import { noCoverage } from '../testing/fuzz.ts';
import { skirmish } from './system.ts';
import { scoutedGame } from './testing/scouted-games.ts';

const GAMES = Number(process.env.GAMES ?? 6);

test.each(skirmish.scenarios)(
  `$name: ${GAMES} random games with Scouting Points pass the audit`,
  (scenario) => {
    const coverage = noCoverage();
    for (let seed = 0; seed < GAMES; seed += 1) scoutedGame(scenario, seed, coverage);
    expect([...coverage.applied]).toEqual(expect.arrayContaining(['scouting-points', 'underdog']));
    expect(coverage.taken).toContain('scouting-points');
  },
);

test.each(skirmish.scenarios)('$name: the tactician scouts ahead', (scenario) => {
  const tactician = quickTactician(skirmish);
  const scouts = [];
  const untilRoundOne = (rules, state, decision, random) => {
    const command = (state.round === 0 ? tactician : randomBot)(rules, state, decision, random);
    if (command.offer.startsWith('scout-ahead:')) scouts.push(command);
    return command;
  };
  scoutedGame(scenario, 0, noCoverage(), [untilRoundOne, untilRoundOne]);
  expect(scouts.length).toBeGreaterThan(0);
});
