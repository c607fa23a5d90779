// The parts that requests share.
import { z } from 'zod';

/** What a person typed, as one line. Control characters, broken surrogates, and marks that reverse the text after them become spaces. */
export function typed(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, ' ').trim())
    .max(maxLength);
}

export const id = z.string().max(200);
export const revision = z.int().nonnegative();
export const point = z.object({ x: z.int32(), y: z.int32() });
