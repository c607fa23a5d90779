// The program of a `WriterThread`.

import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { commitGroup, type Write } from './commit-group.ts';
import { connectToWrite } from './connect.ts';
import type { Committed } from './writer-thread.ts';

const port = parentPort as MessagePort;
const connection = connectToWrite(workerData);

port.on('message', (writes: readonly Write[]) => {
  const results = commitGroup(connection, writes);
  port.postMessage({ results, writeNumber: connection.lastCommit } satisfies Committed);
});
port.postMessage('ready');
