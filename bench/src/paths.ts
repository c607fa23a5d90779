import { join } from 'node:path';

/** A path from the root of the checkout. This code runs from bench/dist. */
export function inCheckout(path: string): string {
  return join(import.meta.dirname, '../..', path);
}
