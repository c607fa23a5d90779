import { applyEvents, type GameEvent, type GameState, type Rules } from '@sandtable/engine';
import { diceStream } from './dice.ts';
import { type GameRecord, keyAt, type RecordedRevision } from './record.ts';

/** Luck is worked out in floating point, where JavaScript engines need not agree. */
function told(events: readonly GameEvent[]): string {
  return JSON.stringify(events.map(({ luck: _luck, ...event }) => event));
}

function drawsIn({ events }: RecordedRevision): number {
  return events.reduce((sum, { roll }) => sum + (roll?.dice.length ?? 0), 0);
}

/** What the rules make of a revision. Null for one that they have no part in, such as an undo. */
function eventsDue(
  rules: Rules,
  state: GameState,
  step: RecordedRevision,
  key: Uint8Array,
  position: number,
): readonly GameEvent[] | null {
  const dice = diceStream(key, position);
  if (step.revision === 1) return rules.begin(state, dice).events;
  if (!step.command) return null;
  const outcome = rules.submit(state, state.awaiting?.seat ?? 0, step.command, dice);
  return outcome.refusal ? [] : outcome.events;
}

/**
 * Plays each command again with the game's own dice, which shows that every draw was taken for what the record says:
 * this card, a dead joker, a hit. Gives the first revision that comes out otherwise. `rest` is awaited between them.
 */
export async function rerun(
  record: GameRecord,
  rules: Rules,
  rest = async (): Promise<void> => {},
): Promise<number | undefined> {
  let state = record.initial;
  let position = 0;
  for (const step of record.revisions) {
    try {
      const due = eventsDue(rules, state, step, keyAt(record, step.revision), position);
      // The match may add an event of its own after those of the rules.
      if (due && (due.length === 0 || told(due) !== told(step.events.slice(0, due.length))))
        return step.revision;
    } catch {
      return step.revision;
    }
    state = applyEvents(state, step.events);
    position += drawsIn(step);
    await rest();
  }
  return undefined;
}

/** A fix to the rules changes what they make of a command, so only the version that played a game can fault it. */
export function describeRerun(
  { sandtable }: GameRecord,
  differsAt: number | undefined,
  version: string,
): { text: string; isFault: boolean } {
  if (differsAt === undefined)
    return { text: 'Played again by the rules, every command comes out as recorded.', isFault: false };
  if (sandtable === version)
    return {
      text: `Revision ${differsAt} is not what the rules make of its command and its dice.`,
      isFault: true,
    };
  const text =
    `It began on another version of Sandtable, and these rules part from it at revision ${differsAt}, ` +
    'so what was made of the draws from there is unchecked.';
  return { text, isFault: false };
}
