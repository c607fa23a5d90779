import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_BYTES = 200e6;
const CHECK_MS = 1000;

/**
 * V8 lets its heap grow to four times what is in use before it collects. That suits a small heap, since each
 * collection holds commands up, but would cost a busy server gigabytes. Gives the function that stops watching.
 */
export function curbLargeHeap(): () => void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_BYTES) return;
    setFlagsFromString('--heap-growing-percent=30');
    clearInterval(timer);
  }, CHECK_MS).unref();
  return () => clearInterval(timer);
}
