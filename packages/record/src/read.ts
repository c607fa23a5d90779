import { applyEvents, type GameState } from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import { z } from 'zod';
import { MOST_SIDES } from './dice.ts';
import { type GameRecord, RECORD_FORMAT, RECORD_LIMITS, RECORD_VERSION } from './record.ts';

const MOST_ROUNDS = 50_000;
const MOST_NEW_SEEDS = 1000;
const MOST_PIECES = 2000;

/** Its message finishes the sentence "The file…". */
export class UnreadableRecord extends Error {}

const name = z.string().max(200);
const seatNumber = z.union([z.literal(0), z.literal(1)]);
const side = z.int().min(1).max(inches(96));

const seat = z.object({ name, occupant: z.enum(['human', 'bot', 'table']), force: name, share: name });

const event = z.looseObject({
  rule: name,
  text: z.array(z.union([z.string(), z.object({ piece: name }), z.object({ side: seatNumber })])).optional(),
  detail: z.string().optional(),
  roll: z
    .looseObject({
      sides: z.int().min(1).max(MOST_SIDES),
      dice: z.array(z.looseObject({ position: z.int().nonnegative(), face: z.int() })),
    })
    .optional(),
  round: z.int().min(1).max(MOST_ROUNDS).optional(),
  feats: z.array(z.object({ seat: seatNumber, piece: name.optional(), name, amount: z.number() })).optional(),
  luck: z
    .array(
      z.object({
        seat: seatNumber,
        got: z.number(),
        expected: z.number(),
        variance: z.number().nonnegative(),
      }),
    )
    .optional(),
  newCommitment: name.optional(),
  turnedUp: z.object({ piece: name, value: z.number(), salt: name }).optional(),
  exit: z.object({ piece: name, fate: name }).optional(),
  changes: z.array(
    z.looseObject({
      op: z.enum(['add', 'remove', 'replace']),
      path: z.array(z.union([z.string(), z.number()])),
    }),
  ),
});

/** Only what every system has. The rest of a state is its own system's. */
const state = z.looseObject({
  system: name,
  table: z.looseObject({
    width: side,
    depth: side,
    terrain: z.array(z.unknown()).max(200),
    zones: z.array(z.unknown()).max(50),
  }),
  sides: z.array(z.looseObject({ name })).length(2),
  pieces: z
    .looseObject({})
    .refine((pieces) => Object.keys(pieces).length <= MOST_PIECES, 'there are too many'),
  stage: name,
  ledger: z.array(z.unknown()),
});

const record = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal([1, RECORD_VERSION]),
  sandtable: name,
  id: name,
  scenario: z.object({ id: name, name, system: name }),
  layout: name,
  seats: z.tuple([seat, seat]),
  commitment: name,
  seed: name,
  newSeeds: z
    .array(z.object({ revision: z.int(), seed: name }))
    .max(MOST_NEW_SEEDS)
    .optional(),
  initial: state,
  revisions: z.array(
    z.object({
      revision: z.int(),
      time: z.number(),
      undoes: z.int().optional(),
      command: z.looseObject({ offer: name }).optional(),
      correction: z.looseObject({ kind: name }).optional(),
      diceDown: seatNumber.optional(),
      editor: seatNumber.optional(),
      edit: z.looseObject({ kind: name }).optional(),
      events: z.array(event),
    }),
  ),
});

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const isOurs = text.slice(0, 200).includes(RECORD_FORMAT);
    throw new UnreadableRecord(
      isOurs ? 'is cut short or damaged. Download it again' : 'is not a Sandtable record',
    );
  }
}

function check(schema: z.ZodType, data: unknown, where: string): void {
  const { error } = schema.safeParse(data);
  if (!error) return;
  const [{ path = [], message = '' } = {}] = error.issues;
  throw new UnreadableRecord(`is damaged at ${where}${z.core.toDotPath(path)} (${message})`);
}

/** Its revisions must follow one another, and lead from the bare table to a result. */
function checkHistory({ initial, revisions }: GameRecord): void {
  let now: GameState = initial;
  for (const [index, { revision, events }] of revisions.entries()) {
    if (revision !== index + 1) throw new UnreadableRecord(`has no revision ${index + 1}`);
    try {
      now = applyEvents(now, events);
    } catch {
      throw new UnreadableRecord(`is damaged at revision ${revision}, whose changes do not fit the game`);
    }
    check(state, now, `revision ${revision}, `);
  }
  if (!now.result) throw new UnreadableRecord('stops before the game has a result');
}

/** Reads a record that may have come from anywhere. Throws an `UnreadableRecord` that names the cause. */
export function readRecord(bytes: Uint8Array): GameRecord {
  const data = parse(new TextDecoder().decode(bytes));
  const { format, version } = Object(data);
  if (format !== RECORD_FORMAT) throw new UnreadableRecord('is not a Sandtable record');
  if (Number.isInteger(version) && version > RECORD_VERSION) {
    throw new UnreadableRecord(`is a record of version ${version}, which needs a newer Sandtable`);
  }
  if (Object(data).revisions?.length > RECORD_LIMITS.revisions) {
    const most = RECORD_LIMITS.revisions.toLocaleString('en');
    throw new UnreadableRecord(`has over ${most} revisions, too many for a record`);
  }
  // The data is kept as it is, since the order of a state's keys is the order of its pieces.
  check(record, data, '');
  checkHistory(data as GameRecord);
  return data as GameRecord;
}

/** For a file's size, before it is read. */
export function checkRecordSize(bytes: number): void {
  const { megabytes } = RECORD_LIMITS;
  if (bytes > megabytes * 2 ** 20)
    throw new UnreadableRecord(`is over ${megabytes} MB, too large for a record`);
}
