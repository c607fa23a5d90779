import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Write, WriteResult } from './commit-group.ts';
import type { LastWrite } from './last-write.ts';

export interface Committed {
  readonly results: WriteResult[];
  /** Of the thread's last commit, if it has made one. */
  readonly writeNumber: number | undefined;
}

/**
 * Commits to SQLite in a thread of its own, so that no game waits while the disk syncs another's command. If the thread
 * throws, nobody can know what was stored. So its error is left to end the process, which is as safe as a kill.
 */
export class WriterThread {
  private constructor(
    private readonly worker: Worker,
    private readonly marker: LastWrite,
  ) {}

  static async start(script: URL, folder: string, marker: LastWrite): Promise<WriterThread> {
    const worker = new Worker(script, { workerData: folder });
    await once(worker, 'message');
    return new WriterThread(worker, marker);
  }

  /** One group at a time. */
  commit(writes: readonly Write[]): Promise<WriteResult[]> {
    return new Promise((resolve) => {
      this.worker.postMessage(writes);
      this.worker.once('message', ({ results, writeNumber }: Committed) => {
        if (writeNumber !== undefined) this.marker.advance(writeNumber);
        resolve(results);
      });
    });
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}
