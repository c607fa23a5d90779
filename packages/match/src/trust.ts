// Players who trust each other correct the game without asking, and the opponent may object until the next roll.
import { CORRECTION, type Correction, isDiceDown, opponent, type Seat, say } from '@sandtable/engine';
import { withDeclined } from './declined.ts';
import { hasRevealed } from './history.ts';
import type { Lobby } from './lobby-state.ts';
import { type Context, type Match, type Outcome, refuse } from './match.ts';
import { correct, forcedEnding, JUDGE_HAS_PAUSED } from './play.ts';
import { recordEvent } from './revise.ts';
import { newSecret } from './secrets.ts';
import { changesBackTo, NEEDS_HISTORY } from './takeback.ts';

const TOO_LATE = refuse('You can object only until the next roll. Ask to take it back, or for a correction');

function isTrusting({ chairs }: Lobby): boolean {
  return chairs.every(({ trusts }) => trusts);
}

/**
 * Makes a correction at once, if the players trust each other and it could be taken back unseen. One that rolls dice,
 * turns something up or ends the game must be asked for, since an objection would then be a choice of another roll.
 * Whether a first die is drawn never depends on a face, so finding this out gives nothing away.
 */
export function correctOnTrust(
  match: Match,
  seat: Seat,
  correction: Correction,
  context: Context,
): Outcome | undefined {
  if (!match.play || !isTrusting(match.lobby) || isDiceDown(match.play.state, seat)) return undefined;
  const outcome = forcedEnding(match, context);
  if (outcome) return outcome;
  const made = correct(match, seat, correction, context, true);
  if (made.refusal || !made.revision) return made;
  return hasRevealed(match.play, made.revision) || made.match.play?.state.result ? undefined : made;
}

/** Takes the game back to just before a correction that the opponent made on trust, in the revision `undoes`. */
export function object(match: Match, seat: Seat, undoes: number, context: Context): Outcome {
  const maker = opponent(seat);
  if (!match.play?.onTrust?.some((act) => act.revision === undoes && act.seat === maker)) return TOO_LATE;
  if (match.play.state.pausedByJudge) return JUDGE_HAS_PAUSED;
  const ending = forcedEnding(match, context);
  if (ending) return ending;
  const { past, time } = context;
  const changes = past && changesBackTo(past, undoes);
  if (!changes) return NEEDS_HISTORY;
  const action = past.revisions.find(({ revision }) => revision === undoes)?.action;
  if (action?.kind !== 'correction') return TOO_LATE;

  // It counts as a no, so that the same thing cannot be done again at once.
  const { kind, correction } = action;
  const lobby = withDeclined(
    match.lobby,
    { id: newSecret(), seat: maker, revision: undoes, kind, correction },
    time,
  );
  const text = say`${{ side: seat }} objected, so this is taken back`;
  const event = { rule: CORRECTION, seat, text, changes };
  return recordEvent({ ...match, lobby }, { kind: 'objection', seat, undoes }, event, context);
}
