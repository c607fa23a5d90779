import {
  applyEvents,
  CORRECTION,
  type GameEvent,
  type GameState,
  type Sentence,
  say,
  wordsOf,
} from '@sandtable/engine';
import { type GameSnapshot, isCurrent } from '../history.ts';
import { type Context, type Match, refuse } from '../match.ts';
import { STALE } from '../play.ts';
import { recordEvent, recordRuling } from '../revise.ts';
import { changesBackTo, NEEDS_HISTORY, takebackTarget } from '../takeback.ts';
import { detailOf, type Ruled, type RulingOf, rulingEvent, saying } from './rulings.ts';

const NO_REFEREE = refuse('An open table has no referee to correct. Tell the players what to change');
const NOT_A_PLAYER = refuse('The judge cannot make a player’s move. Correct the position instead');

/** The same words, for a reader who does not have the game's pieces. */
function withPiecesNamed(state: GameState, text: Sentence): Sentence {
  return text.map((part) => (typeof part === 'object' && 'piece' in part ? wordsOf(state, [part]) : part));
}

/** It follows the rules' own events, so that they come out the same when the record is checked. */
function tally(before: GameState, after: GameState): GameEvent[] {
  if (after.corrections === before.corrections) return [];
  const value = (before.judgesCorrections ?? 0) + 1;
  return [{ rule: CORRECTION, changes: [{ op: 'add', path: ['judgesCorrections'], value }] }];
}

export function correctAsJudge(
  match: Match,
  play: GameSnapshot,
  request: RulingOf<'correction'>,
  context: Context,
): Ruled {
  const { revision, correction, reason } = request;
  const { corrections } = context.system.rules;
  if (!corrections) return NO_REFEREE;
  if (correction.kind === 'allow') return NOT_A_PLAYER;
  if (!isCurrent(play, revision)) return STALE;
  const outcome = recordRuling(
    match,
    { kind: 'ruling', ruling: 'correction', correction },
    (state, dice) => {
      const made = corrections.make(state, correction, dice, 'judge');
      if (made.refusal) return made;
      const events = made.events.map((event, index) =>
        index === 0 ? { ...event, ...detailOf(reason) } : event,
      );
      const counted = tally(state, made.state);
      return { state: applyEvents(made.state, counted), events: [...events, ...counted] };
    },
    context,
  );
  if (outcome.refusal) return outcome;
  const state = outcome.match.play?.state ?? play.state;
  return saying(withPiecesNamed(state, outcome.revision?.events[0]?.text ?? []), outcome);
}

export function takeBackAsJudge(
  match: Match,
  play: GameSnapshot,
  { revision, reason }: RulingOf<'takeback'>,
  context: Context,
): Ruled {
  const { past, system } = context;
  if (system.rules.edit) return NO_REFEREE;
  if (!isCurrent(play, revision)) return STALE;
  if (!past) return NEEDS_HISTORY;
  const target = takebackTarget(past, 'judge', system.rules);
  if (target.refusal) return target;
  const { undoes, maker } = target;
  const changes = changesBackTo(past, undoes);
  if (!changes) return NEEDS_HISTORY;
  const text =
    maker === 'judge'
      ? ['The judge takes back their correction']
      : say`The judge takes back the last move of ${{ side: maker }}`;
  const event = rulingEvent(text, reason, changes);
  return saying(text, recordEvent(match, { kind: 'ruling', ruling: 'takeback', undoes }, event, context));
}
