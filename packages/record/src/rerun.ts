import {
  type Advance,
  applyEdit,
  applyEvents,
  type GameEvent,
  type GameState,
  REFEREE,
  type Refusal,
  type Rules,
} from '@sandtable/engine';
import { diceAt, type GameRecord, keysAt, type RecordedRevision, sharesOf } from './record.ts';
import { unseal } from './seal.ts';
import { withoutWording } from './wording.ts';

const NO_CORRECTIONS: Refusal = { refusal: { rule: REFEREE, text: 'This game takes no corrections' } };
const MOST_NAMED = 10;
const WHAT_IS_COMPARED =
  'That covers the rules cited, the dice, and each change to the table and the score. ' +
  'The wording of the log, the prompts and the result is not checked, nor any number that is given only there.';

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Luck is left out too: it is worked out in floating point, where JavaScript engines need not agree. */
function comparable(events: readonly GameEvent[]): string {
  return JSON.stringify(
    events.map(({ luck: _luck, ...event }) => withoutWording(event)),
    withSortedKeys,
  );
}

/** Nearly all are the same to the letter, which is much quicker to show. */
function areAlike(a: readonly GameEvent[], b: readonly GameEvent[]): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || comparable(a) === comparable(b);
}

function drawsIn({ events }: RecordedRevision): number {
  return events.reduce((sum, { roll }) => sum + (roll?.dice.length ?? 0), 0);
}

/** Undefined if the rules have no part in the revision, as in an undo. */
function playAgain(
  record: GameRecord,
  rules: Rules,
  state: GameState,
  { revision, command, correction, edit, editor: seat, diceDown }: RecordedRevision,
  position: number,
): Advance | Refusal | undefined {
  const dice = diceAt(record, revision, position);
  if (revision === 1) return rules.begin(state, dice);
  if (command) return rules.submit(state, state.awaiting?.seat ?? 0, command, dice);
  if (correction) return rules.corrections?.make(state, correction, dice) ?? NO_CORRECTIONS;
  if (diceDown !== undefined) return rules.diceDown(state, diceDown, dice);
  if (!edit || edit.kind === 'undo' || seat === undefined) return undefined;
  const keys = keysAt(record, sharesOf(record), revision);
  return applyEdit(
    rules.edit,
    state,
    edit,
    { seat, revision, unseal: (sealed) => unseal(keys, sealed) },
    dice,
  );
}

function comesOutAsRecorded(
  { events }: RecordedRevision,
  play: () => Advance | Refusal | undefined,
): boolean {
  try {
    const outcome = play();

    if (!outcome) return true;
    if (outcome.refusal || outcome.events.length === 0) return false;
    // The match may add an event of its own after those of the rules.
    return areAlike(outcome.events, events.slice(0, outcome.events.length));
  } catch {
    return false;
  }
}

/**
 * Plays each command, correction and edit again with the game's own dice, and returns the revisions that come out differently. It compares
 * what happened and not the wording, so a prompt can be reworded without a new version. Each revision starts from the
 * recorded state, so one that differs does not hide the rest. `rest` is awaited between them.
 */
export async function rerun(
  record: GameRecord,
  plain: Rules,
  rest = async (): Promise<void> => {},
): Promise<number[]> {
  const isCorrected = record.revisions.some(({ correction }) => correction);
  const rules = isCorrected ? { corrections: await plain.loadCorrections?.(), ...plain } : plain;
  const differing: number[] = [];
  let state = record.initial;
  let position = 0;
  for (const step of record.revisions) {
    if (!comesOutAsRecorded(step, () => playAgain(record, rules, state, step, position)))
      differing.push(step.revision);
    state = applyEvents(state, step.events);
    position += drawsIn(step);
    await rest();
  }
  return differing;
}

/** "revision 7", "revisions 1, 2 and 20". */
function nameRevisions(revisions: readonly number[]): string {
  const named = revisions.slice(0, MOST_NAMED).map(String);
  if (revisions.length > MOST_NAMED) named.push(`${revisions.length - MOST_NAMED} more`);
  return `${named.length === 1 ? 'revision' : 'revisions'} ${new Intl.ListFormat('en-GB').format(named)}`;
}

/** A fix to the rules changes what they make of a command, so only the version that played a game can fault it. */
export function describeRerun(
  { sandtable }: GameRecord,
  differing: readonly number[],
  version: string,
): { text: string; isFault: boolean } {
  if (differing.length === 0)
    return {
      text: `Played again by the rules, every command comes out as recorded. ${WHAT_IS_COMPARED}`,
      isFault: false,
    };
  if (sandtable === version)
    return {
      text: `Revision ${differing[0]} is not what the rules make of its command and its dice.`,
      isFault: true,
    };
  const text =
    `It began on another version of Sandtable, and these rules differ from it in ${nameRevisions(differing)}, ` +
    `so what was made of any draws there is unchecked. Every other command comes out as recorded. ${WHAT_IS_COMPARED}`;
  return { text, isFault: false };
}
