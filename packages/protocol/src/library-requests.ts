import { z } from 'zod';
import { ITEM_KEY, ITEM_KINDS, type ItemKind } from './library.ts';

const kind = z.enum(ITEM_KINDS);
const key = z
  .string()
  .regex(ITEM_KEY, 'it must be up to 64 letters, digits, spaces, dots and dashes, from a letter or a digit');
const time = z.int().nonnegative();
const flag = z.stringbool().optional();

export const itemAddress = z.object({ kind, key });

export const libraryQuery = z.object({
  kind: kind.optional(),
  key: key.optional(),
  system: z
    .string()
    .regex(/^[\w-]+$/)
    .optional(),
  deleted: z.union([z.stringbool(), z.literal('either')]).optional(),
  after: z.string().optional(),
  /** A visitor with no player is given an empty list in place of a 401. */
  optional: flag,
});

export const saveBody = z.object({
  contents: z.unknown().refine((contents): boolean => contents !== undefined, 'it is missing'),
  /** The version that this one was made from. Without it, the item must be new. */
  replaces: key.nullish(),
  /** The new version's name, which makes it safe to send the save again. */
  version: key.regex(/^\S+$/, 'it must have no spaces').optional(),
  /** For a new item that was made elsewhere. */
  createdAt: time.optional(),
  savedAt: time.optional(),
  /** Keeps contents of any shape, such as what is left of a damaged item. */
  unchecked: z.boolean().optional(),
});
export type SaveBody = z.infer<typeof saveBody>;

export const deleteQuery = z.object({ forever: flag, version: key.optional() });

const [system, file, length] = [z.string(), z.looseObject({}), z.number().positive()];
const table = z.looseObject({ system, width: length, depth: length, file });

/** Only the outline is checked, since work that breaks the rules of its game is saved too. */
export const ITEM_OUTLINES: Readonly<Record<ItemKind, z.ZodType>> = {
  force: z.looseObject({ system, draft: file }),
  table,
  'unsaved-table': table,
  scenario: z.looseObject({ text: z.string() }),
  bases: z.looseObject({ sizes: file }),
};

/** The rules check the choice and the name. */
export const phaseAnswerBody = z.strictObject({
  turn: z.int().nonnegative(),
  choice: z.string(),
  name: z.string().optional(),
});
