import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loadSystem, parseTrusted, toYaml } from '@sandtable/systems/files';
import { asXml, profile, roster, selection } from '../../../packages/systems/src/lists/testing/rosters.ts';
import { inCheckout, newFolder } from '../paths.ts';
import { copies, scenarioWith } from '../samples.ts';
import { atBothSizes, medianOf, type Timing, timed } from './timing.ts';

async function crewWith(games: number): Promise<object> {
  const { formats } = await loadSystem('skirmish');
  const game = {
    date: '2027-01-01',
    scenario: 'A',
    location: 'B',
    opponent: 'C',
    result: 'won',
    score: [2, 1],
  };
  const story = { games: copies(games, (index) => ({ ...game, gains: '9 Caps', id: `game-${index}` })) };
  return { ...parseTrusted(formats.force.texts[0] ?? ''), story };
}

function rosterWith(units: number): string {
  const weapon = selection('upgrade', 'Bow', {
    profiles: [profile('Weapon', 'Bow', { Range: '24"', Dice: 1 })],
  });
  const selections = copies(units, (index) => {
    const profiles = [profile('Unit', `Archers ${index}`, { Move: '6"', Save: '5+', Wounds: 1 })];
    const models = selection('model', 'Archer', { number: 2 }, weapon);
    return selection('unit', `Archers ${index}`, { costs: { pts: 50 }, profiles }, models);
  });
  return asXml(roster('Levy', 'Tidewars', { pts: 50 * units }, { name: 'Main', selections }));
}

/** The command line, from the start of its process to the end. */
export async function commands(recordAt: (times: number) => string, rounds: number): Promise<Timing[]> {
  const folder = newFolder();
  function run(...args: string[]): Promise<number> {
    const program = inCheckout('dist/server/sandtable.js');
    return medianOf(rounds, () => timed(() => promisify(execFile)(process.execPath, [program, ...args])));
  }
  function runOn(command: string, name: string, text: string): Promise<number> {
    writeFileSync(join(folder, name), text);
    return run(command, join(folder, name));
  }

  return [
    await atBothSizes('`verify`, by the game’s length', (times) =>
      runOn('verify', 'game.json', recordAt(times)),
    ),
    await atBothSizes('`simulate`, 1 and 10 games', (times) =>
      run('simulate', 'pillage', '--games', `${times}`),
    ),
    await atBothSizes('`check`, a scenario with 1 and 10 layouts', async (times) =>
      runOn('check', 'scenario.yaml', toYaml(await scenarioWith(times))),
    ),
    await atBothSizes('`check`, a crew with 25 and 250 games in its story', async (times) =>
      runOn('check', 'crew.yaml', toYaml(await crewWith(25 * times))),
    ),
    await atBothSizes('`import`, a roster of 10 and 100 units', (times) =>
      runOn('import', 'list.ros', rosterWith(10 * times)),
    ),
  ];
}
