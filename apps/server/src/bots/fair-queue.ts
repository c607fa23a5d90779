import PQueue from 'p-queue';

/**
 * Shares `workers` between kinds of task. Each kind has `shares[kind]` places for each worker in one common queue, so
 * a task waits behind only a few of any other kind, however many there are, and no kind is ever shut out.
 */
export function fairQueue<Kind extends string>(
  shares: Readonly<Record<Kind, number>>,
  workers: number,
): <Result>(kind: Kind, task: () => Promise<Result>) => Promise<Result> {
  const common = new PQueue({ concurrency: workers });
  const queues = new Map<Kind, PQueue>();
  return (kind, task) => {
    const own = queues.get(kind) ?? new PQueue({ concurrency: shares[kind] * workers });
    queues.set(kind, own);
    return own.add(() => common.add(task));
  };
}
