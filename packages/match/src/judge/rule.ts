import { SEATS } from '@sandtable/engine';
import { beginTable } from '../fixture.ts';
import { advance, type GameSnapshot } from '../history.ts';
import { type Context, type Match, type Outcome, refuse } from '../match.ts';
import { OVER } from '../play.ts';
import { NOT_STARTED, recordEvent } from '../revise.ts';
import { closeCalls } from './calls.ts';
import { changeTime, isPausedAsAsked, pauseOrResume } from './clocks.ts';
import { correctAsJudge, takeBackAsJudge } from './position.ts';
import { amend, endAsJudge } from './results.ts';
import { type Ruled, type RulingRequest, rulingEvent, saying } from './rulings.ts';

type Kinds = readonly RulingRequest['kind'][];

const MOST_RULINGS = 500;
/** Each can be made only once, or once for each pause, so none counts against the limit. */
const ALWAYS_ALLOWED: Kinds = ['resume', 'no-show', 'award', 'call-time'];
const BEFORE_PLAY: Kinds = ['start', 'no-show', 'award'];
/** After any other, the judge may still want a call's clocks. */
const ANSWERING_CALLS: Kinds = [...BEFORE_PLAY, 'call-time', 'amend', 'undo-amendment'];

const NOT_OVER = refuse('The game has no result to amend yet');
const TOO_MANY = refuse(`A game may have at most ${MOST_RULINGS} rulings`);

function ruleInPlay(match: Match, play: GameSnapshot, request: RulingRequest, context: Context): Ruled {
  const { state } = play;
  switch (request.kind) {
    case 'start': {
      const text = ['The judge starts the game'];
      return saying(
        text,
        recordEvent(match, { kind: 'ruling', ruling: 'start' }, rulingEvent(text, request.reason), context),
      );
    }
    case 'pause':
    case 'resume':
      return pauseOrResume(match, request, context);
    case 'time':
      return changeTime(match, play, request, context);
    case 'correction':
      return correctAsJudge(match, play, request, context);
    case 'takeback':
      return takeBackAsJudge(match, play, request, context);
    case 'no-show':
    case 'award':
    case 'call-time':
      return endAsJudge(match, state, request, context);
    case 'amend':
    case 'undo-amendment':
      return state.result ? amend(match, state, state.result, request, context) : NOT_OVER;
  }
}

/** Begins the game and rules in one revision, so that no crash can leave a no-show's game running. */
function ruleBeforePlay(waiting: Match, request: RulingRequest, context: Context): Ruled {
  const begun = beginTable(waiting, context);
  if (begun.refusal) return begun;
  const { initial, revision: first, match } = begun;
  if (!initial || !first || !match.play) throw new Error('The game did not begin');
  const ruled = ruleInPlay(match, match.play, request, context);
  if (ruled.refusal || !ruled.revision || !ruled.match.play) return ruled;
  const revision = {
    ...ruled.revision,
    revision: first.revision,
    events: [...first.events, ...ruled.revision.events],
  };
  const play = advance(initial, revision, ruled.match.play.state);
  return { ...ruled, initial, revision, match: { ...ruled.match, play } };
}

function carryOut(match: Match, request: RulingRequest, context: Context): Ruled {
  const { play } = match;
  if (!play)
    return BEFORE_PLAY.includes(request.kind) ? ruleBeforePlay(match, request, context) : NOT_STARTED;
  const isAmending = request.kind === 'amend' || request.kind === 'undo-amendment';
  return play.state.result && !isAmending ? OVER : ruleInPlay(match, play, request, context);
}

function isMade({ lobby, play }: Match, { id, kind }: RulingRequest): boolean {
  if (lobby.rulings?.some((ruling) => ruling.id === id)) return true;
  if (!play || play.state.result) return false;
  return kind === 'start' || ((kind === 'pause' || kind === 'resume') && isPausedAsAsked(play, kind));
}

/** Makes a ruling of a tournament's judge, in one revision, and notes it in the lobby. One that is made already changes nothing. */
export function makeRuling(match: Match, request: RulingRequest, context: Context): Outcome {
  if (isMade(match, request)) return { match };
  const { id, kind, reason } = request;
  const { rulings = [] } = match.lobby;
  if (rulings.length >= MOST_RULINGS && !ALWAYS_ALLOWED.includes(kind)) return TOO_MANY;
  const ruled = carryOut(ANSWERING_CALLS.includes(kind) ? closeCalls(match, SEATS) : match, request, context);
  if (ruled.refusal) return ruled;
  const { text, ...update } = ruled;
  const lobby = { ...update.match.lobby, rulings: [...rulings, { id, time: context.time, text, reason }] };
  return { ...update, match: { ...update.match, lobby } };
}
