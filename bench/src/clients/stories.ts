import type { Answer, Choice, Step } from '@sandtable/systems/files';
import { type Key, post } from './table.ts';

export async function newPlayer(url: string): Promise<Key> {
  const { secret } = await post<{ secret: string }>(`${url}/api/players`, { name: 'Ada' });
  return { Authorization: `Bearer ${secret}` };
}

/** Takes the first open choice that is wanted, or else the first that is open. */
function preferring(isWanted: (choice: Choice) => boolean): (step: Step) => Answer {
  return ({ id, turn, choices }) => {
    const open = choices.filter(({ unavailable }) => !unavailable);
    const choice = open.find(isWanted) ?? open[0];
    if (!choice) throw new Error(`The step “${id}” has no open choice`);
    return { turn, choice: choice.id };
  };
}

/** For a Story Phase: it spends all that it can. */
export const eagerly = preferring(({ role }) => !role);

/** For the steps before a game, whose other choices can be made and unmade for ever. */
export const hastily = preferring(({ role }) => role === 'finish');

/** Answers steps until there is none. `send` gives the next. Resolves with the milliseconds that each took. */
export async function timeSteps(
  first: Step | undefined,
  send: (step: Step) => Promise<Step | undefined>,
): Promise<number[]> {
  const ms: number[] = [];
  for (let step = first; step; ) {
    const start = performance.now();
    step = await send(step);
    ms.push(performance.now() - start);
  }
  return ms;
}
