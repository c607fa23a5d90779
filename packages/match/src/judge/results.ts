import {
  type GameState,
  type Imposed,
  JUDGE,
  opponent,
  type Result,
  type Sentence,
  say,
  wordsOf,
} from '@sandtable/engine';
import type { RuledResult } from '../lobby-state.ts';
import { type Context, type Match, refuse } from '../match.ts';
import { end } from '../play.ts';
import { recordEvent } from '../revise.ts';
import { worthOf } from '../worth.ts';
import {
  describeRuledResult,
  type Ruled,
  type RulingOf,
  ruledResultOf,
  rulingEvent,
  saying,
} from './rulings.ts';

type Ending = RulingOf<'no-show' | 'award' | 'call-time'>;

function termsOf(request: Ending): { winner: Imposed; text: Sentence } {
  if (request.kind === 'no-show') {
    const { seat } = request;
    return seat === 'both'
      ? { winner: null, text: ['The judge rules a no-show by both players'] }
      : { winner: opponent(seat), text: say`The judge rules a no-show by ${{ side: seat }}` };
  }
  if (request.kind !== 'award') return { winner: undefined, text: ['The judge calls time'] };
  const { winner } = request;
  return {
    winner,
    text:
      winner === null ? ['The judge declares a draw'] : say`The judge awards the game to ${{ side: winner }}`,
  };
}

function resultOf({ kind }: Ending, state: GameState, { system }: Context): RuledResult {
  const winner = state.result?.winner ?? null;
  if (kind === 'no-show') return { winner, ending: 'no-show', score: [0, 0], destroyed: [0, 0] };
  if (kind !== 'award' || winner === null) return { winner, ending: 'played', ...worthOf(system, state) };
  return { winner, ending: 'forfeit', ...worthOf(system, state, opponent(winner)) };
}

/** The ruling is the reason that the result gives, so the log needs no line of its own. */
export function endAsJudge(match: Match, state: GameState, request: Ending, context: Context): Ruled {
  const { winner, text } = termsOf(request);
  const why = { rule: JUDGE, text: `${wordsOf(state, text)}${request.reason && ` (${request.reason})`}.` };
  const outcome = end(match, { kind: 'ruling', ruling: 'end' }, winner, why, context);
  if (outcome.refusal) return outcome;
  const { lobby, play } = outcome.match;
  const ruledResult = resultOf(request, play?.state ?? state, context);
  return saying(text, { ...outcome, match: { ...outcome.match, lobby: { ...lobby, ruledResult } } });
}

/** The game keeps the result that it was played to. It is given a note of what the tournament counts instead. */
export function amend(
  match: Match,
  state: GameState,
  played: Result,
  request: RulingOf<'amend' | 'undo-amendment'>,
  context: Context,
): Ruled {
  const before = match.lobby.amendments ?? [];
  if (request.kind !== 'amend' && before.length === 0) return refuse('The result has no amendment to undo');
  const amendments = request.kind === 'amend' ? [...before, request.result] : before.slice(0, -1);
  const lobby = { ...match.lobby, amendments };
  const standing = amendments.length > 0 && ruledResultOf(lobby);
  const words = standing ? describeRuledResult(standing) : [];
  const opening =
    request.kind === 'amend' ? 'The judge amends the result' : 'The judge undoes the last amendment';
  const text = standing ? [`${opening}. It counts as `, ...words] : [opening];
  const { amendment: _replaced, ...result } = played;
  const value = standing
    ? { ...result, amendment: `Amended by the judge to ${wordsOf(state, words)}.` }
    : result;
  const event = rulingEvent(text, request.reason, [{ op: 'replace', path: ['result'], value }]);
  return saying(text, recordEvent({ ...match, lobby }, { kind: 'ruling', ruling: 'amend' }, event, context));
}
