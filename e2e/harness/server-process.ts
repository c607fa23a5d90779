// The real server, with forces and dice that the test which forked it chooses.

import { pathToFileURL } from 'node:url';
import type { UncheckedCommand } from '@sandtable/engine';
import { type Command, type Force, type GameState, QUICK_EFFORT, type System } from '@sandtable/engine';
import { type DiceMaker, seededRandom, TACTICIAN, think } from '@sandtable/match';
import { diceKey, diceStream } from '@sandtable/record';
import { loadSystems } from '@sandtable/systems/catalogue';
import { threadsFor } from '../../apps/server/src/bots/pool.ts';
import { type RunningServer, startServer } from '../../apps/server/src/server.ts';

export interface Settings {
  readonly port: number;
  readonly dataDir: string;
  /** By system. A system that is left out keeps the forces that it ships with. */
  readonly forces: Readonly<Record<string, readonly Force[]>>;
  /** The game's own dice, which can be checked but neither loaded nor foreseen. */
  readonly trueDice: boolean;
  /** The tactician gives hints and places pieces. Otherwise the rules place them, the same in every run. */
  readonly advice: boolean;
  readonly publicUrl?: string;
}

export type Request =
  | { kind: 'start'; settings: Settings }
  | { kind: 'stop' }
  | { kind: 'load-dice'; faces: number[] }
  | { kind: 'last-commands' }
  | { kind: 'best-command'; state: GameState };

const [webDir = '', threadScript = ''] = process.argv.slice(2);
const threads = threadsFor(pathToFileURL(threadScript));
const shipped = loadSystems();
let running: RunningServer | undefined;
let loadedFaces: number[] = [];
let lastCommands: UncheckedCommand[] = [];

/** The loaded faces come first. Other dice are the same in every run. */
const dice: DiceMaker = (_key, position) => {
  const stream = diceStream(diceKey('browser tests', []), position);
  return {
    get position() {
      return stream.position;
    },
    peek: (dealt) => stream.peek(dealt),
    roll(sides) {
      const face = stream.roll(sides);
      return loadedFaces.shift() ?? face;
    },
  };
};

function underTest(system: System, forces: Settings['forces']): System {
  const submit: System['rules']['submit'] = (state, seat, command, stream) => {
    // A moot question is answered by the page, and not by a gesture.
    if (!system.rules.decision(state)?.moot) lastCommands[seat] = command;
    return system.rules.submit(state, seat, command, stream);
  };
  return { ...system, forces: forces[system.id] ?? system.forces, rules: { ...system.rules, submit } };
}

async function bestCommand(state: GameState): Promise<Command> {
  const system = (await shipped).find(({ id }) => id === state.system) as System;
  return think(system, { bot: TACTICIAN, effort: QUICK_EFFORT, state }, seededRandom(diceKey('best', [])));
}

async function start({ forces, trueDice, advice, publicUrl, ...settings }: Settings): Promise<number> {
  [loadedFaces, lastCommands] = [[], []];
  running = await startServer({
    ...settings,
    host: '127.0.0.1',
    webDir,
    writerScript: new URL('writer.js', pathToFileURL(threadScript)),
    publicUrl: publicUrl ? new URL(publicUrl) : undefined,
    systems: (await shipped).map((system) => underTest(system, forces)),
    botPool: {
      think: async (query, purpose) =>
        purpose === 'advice' && !advice ? undefined : threads.think(query, purpose),
      read: threads.read,
      pair: threads.pair,
      // The threads are kept for the next test.
      close: async () => {},
    },
    dice: trueDice ? diceStream : dice,
    ...(!trueDice && { storyDice: dice(diceKey('stories', []), 0, []) }),
  });
  return running.port;
}

async function answer(request: Request): Promise<unknown> {
  switch (request.kind) {
    case 'start':
      return start(request.settings);
    case 'stop':
      return running?.close();
    case 'load-dice':
      return loadedFaces.push(...request.faces);
    case 'last-commands':
      return lastCommands;
    case 'best-command':
      return bestCommand(request.state);
  }
}

process.on('message', async (request: Request) => process.send?.((await answer(request)) ?? null));
process.on('disconnect', () => process.exit());
