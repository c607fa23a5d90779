// The Story Phases of a campaign's crews.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Refusal } from '@sandtable/engine';
import type { Answer } from '@sandtable/systems/files';
import { HttpError } from '../../common/http-error.ts';
import type { Ledger } from './ledger.ts';

/** Far more than the tactician ever makes at once. It keeps a fault in its advice from running for ever. */
export const MOST_CHOICES = 500;

/** An answer that has been taken already is no error, since a second press or another device may send it. */
export function throwUnlessStale({ rule, text }: Refusal['refusal']): void {
  if (rule !== 'stale') throw new HttpError(409, text);
}

export async function answerPhase(ledger: Ledger, entrant: string, answer: Answer): Promise<void> {
  const chosen = ledger.campaign.rules.choose(await ledger.crew(entrant), answer, ledger.dice);
  if (chosen.refusal) throwUnlessStale(chosen.refusal);
  else ledger.setCrew(entrant, chosen.force);
}

/** The tactician takes whatever is left of it. */
export async function finishPhase(ledger: Ledger, entrant: string): Promise<void> {
  if (!ledger.versionOf(entrant).digest.isInStoryPhase) return;
  const { rules } = ledger.campaign;
  let crew = await ledger.crew(entrant);
  for (let choices = 0; choices < MOST_CHOICES; choices += 1) {
    await nextTurn();
    const answer = rules.advise(crew);
    const chosen = answer && rules.choose(crew, answer, ledger.dice);
    if (!chosen || chosen.refusal) break;
    crew = chosen.force;
  }
  ledger.setCrew(entrant, crew);
}
