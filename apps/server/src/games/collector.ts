// A full collection slows every game for a moment, and that is what limits how many games a server holds.
import { setFlagsFromString } from 'node:v8';

/**
 * V8 guesses which lines of code make long-lived objects, and puts those straight in its old heap. The rules' scratch
 * values are mistaken for such, which makes full collections nearly twice as frequent. Call this before any game loads.
 */
export function keepNewObjectsYoung(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/** V8 lets its heap grow to four times what is in use. That suits a small heap, but would cost a busy server over a gigabyte. */
export function collectSooner(): void {
  setFlagsFromString('--heap-growing-percent=70');
}
