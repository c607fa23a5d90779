import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** Work that is still waiting after this long, as on a database, no longer holds up the rest. */
const PATIENCE_MS = 10;

/**
 * Makes a queue that gives each piece of work a turn of the event loop to itself, in the order of asking. However much
 * is asked for at once, the players are served in between.
 */
export function turnQueue(): <Result>(work: () => Result | Promise<Result>) => Promise<Result> {
  let previous: Promise<unknown> = Promise.resolve();
  return (work) => {
    const begun = previous.then(() => nextTurn());
    const result = begun.then(work);
    previous = begun
      .then(() => Promise.race([result, sleep(PATIENCE_MS, null, { ref: false })]))
      .catch(() => {});
    return result;
  };
}
