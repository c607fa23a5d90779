// The real server, with forces and dice that the test which forked it chooses.
import { pathToFileURL } from 'node:url';
import { type Command, type Force, type GameState, QUICK_EFFORT, type System } from '@sandtable/engine';
import { type DiceMaker, seededRandom, TACTICIAN, think } from '@sandtable/match';
import { diceKey, diceStream } from '@sandtable/record';
import { loadSystems } from '@sandtable/systems/catalogue';
import { threadsFor } from '../../apps/server/src/bots/pool.ts';
import { startServer } from '../../apps/server/src/server.ts';

export interface Settings {
  readonly port: number;
  readonly dataDir: string;
  readonly webDir: string;
  /** By system. A system that is left out keeps the forces that it ships with. */
  readonly forces: Readonly<Record<string, readonly Force[]>>;
  /** The game's own dice, which can be checked but neither loaded nor foreseen. */
  readonly trueDice: boolean;
  /** The tactician gives hints and places pieces. Otherwise the rules place them, the same in every run. */
  readonly advice: boolean;
  readonly threadScript: string;
  readonly publicUrl?: string;
}

export type Request =
  | { kind: 'load-dice'; faces: number[] }
  | { kind: 'last-commands' }
  | { kind: 'best-command'; state: GameState };

const { forces, trueDice, advice, threadScript, ...settings }: Settings = JSON.parse(process.argv[2] ?? '');
const loadedFaces: number[] = [];
const lastCommands: Command[] = [];

/** The loaded faces come first. Other dice are the same in every run. */
const dice: DiceMaker = (_key, position) => {
  const stream = diceStream(diceKey('browser tests', []), position);
  return {
    get position() {
      return stream.position;
    },
    roll(sides) {
      const face = stream.roll(sides);
      return loadedFaces.shift() ?? face;
    },
  };
};

function underTest(system: System): System {
  const submit: System['rules']['submit'] = (state, seat, command, stream) => {
    // A moot question is answered by the page, and not by a gesture.
    if (!system.rules.decision(state)?.moot) lastCommands[seat] = command;
    return system.rules.submit(state, seat, command, stream);
  };
  return { ...system, forces: forces[system.id] ?? system.forces, rules: { ...system.rules, submit } };
}

function bestCommand(state: GameState): Command {
  const system = systems.find(({ id }) => id === state.system) as System;
  return think(system, { bot: TACTICIAN, effort: QUICK_EFFORT, state }, seededRandom(diceKey('best', [])));
}

process.on('message', (request: Request) => {
  if (request.kind === 'load-dice') loadedFaces.push(...request.faces);
  process.send?.(request.kind === 'best-command' ? bestCommand(request.state) : lastCommands);
});
process.on('disconnect', () => process.exit());

const systems = (await loadSystems()).map(underTest);
const threads = threadsFor(pathToFileURL(threadScript));
const { port } = await startServer({
  ...settings,
  host: '127.0.0.1',
  publicUrl: settings.publicUrl ? new URL(settings.publicUrl) : undefined,
  systems,
  botPool: {
    ...threads,
    think: async (query, purpose) =>
      purpose === 'advice' && !advice ? undefined : threads.think(query, purpose),
  },
  dice: trueDice ? diceStream : dice,
});
process.send?.(port);
