import { describeWait } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePolling } from '../../ui/usePolling.ts';
import { describeTime } from '../describe-time.ts';

const TICK_MS = 10_000;

/** When a round must be over, in the reader's time zone, and how long that leaves. */
export function Deadline({ time }: { time: number }): VNode {
  const [now, setNow] = useState(Date.now);
  usePolling(async () => setNow(Date.now()), TICK_MS);
  return (
    <span>
      Deadline <time dateTime={new Date(time).toISOString()}>{describeTime(time)}</time>{' '}
      <span class="no-print">({time > now ? `${describeWait(time - now)} left` : 'passed'})</span>
    </span>
  );
}
