import { opponent, type Refusal, type Seat, say } from '@sandtable/engine';
import { AT_THE_TABLE_MS, giveNotice, seeNotice, setPaused, withdrawNotice } from './claims.ts';
import { tooSoonToAsk, withDeclined } from './declined.ts';
import { type GameSnapshot, isCurrent, revisionsAfter } from './history.ts';
import type { Proposal, Request } from './lobby-state.ts';
import { type Context, isAutomatic, type Match, type Outcome, refuse } from './match.ts';
import { correct, correctionBarred, end, forcedEnding, JUDGE_HAS_PAUSED, OVER, STALE } from './play.ts';
import { NOT_STARTED, recordEvent } from './revise.ts';
import { newSecret } from './secrets.ts';
import { changesBackTo, NEEDS_HISTORY, takebackTarget } from './takeback.ts';
import { correctOnTrust } from './trust.ts';

const LAPSED = refuse('That is no longer being asked');
const AGREED_RESULT = { rule: 'agreed-result', text: 'The players agreed on the result.' };
const AGREED_DRAW = { rule: 'agreed-draw', text: 'The players agreed to a draw.' };

/** The proposal that waits for an answer, if one does. */
export function openProposal({ lobby: { proposal }, play }: Match): Proposal | null {
  return proposal && play && isCurrent(play, proposal.revision) ? proposal : null;
}

function withProposal(match: Match, proposal: Proposal | null): Match {
  return { ...match, lobby: { ...match.lobby, proposal } };
}

function applyProposal(match: Match, proposal: Proposal, context: Context): Outcome {
  const ending = forcedEnding(match, context);
  if (ending) return ending;
  const { seat } = proposal;
  const [asker, other] = [{ side: seat }, { side: opponent(seat) }];
  switch (proposal.kind) {
    case 'draw':
      return end(match, { kind: 'draw', seat }, null, AGREED_DRAW, context);
    case 'result':
      return end(match, { kind: 'result', seat }, proposal.winner, AGREED_RESULT, context);
    case 'correction':
      return correct(match, seat, proposal.correction, context);
    case 'pause':
    case 'resume': {
      const paused = proposal.kind === 'pause';
      const text = paused ? say`The clocks are paused, by agreement` : say`The clocks run again`;
      return setPaused(match, seat, paused, text, context);
    }
    case 'takeback': {
      const { undoes } = proposal;
      const changes = context.past && changesBackTo(context.past, undoes);
      if (!changes) return NEEDS_HISTORY;
      const event = {
        rule: 'takeback',
        seat,
        text: say`${asker} took back, and ${other} agreed`,
        changes,
      };
      return recordEvent(match, { kind: 'takeback', seat, undoes }, event, context);
    }
  }
}

function draftProposal(
  play: GameSnapshot,
  seat: Seat,
  request: Request,
  context: Context,
): Proposal | Refusal {
  const [{ state, revision }, { system, time, past }] = [play, context];
  const asked = { id: newSecret(), seat, revision, time };
  switch (request.kind) {
    case 'takeback': {
      if (!past) return NEEDS_HISTORY;
      const last = takebackTarget(past, seat, system.rules);
      return last.refusal ? last : { ...asked, kind: 'takeback', undoes: last.undoes, act: last.act };
    }
    case 'correction':
      return correctionBarred(play, seat, request.correction, context) ?? { ...asked, ...request };
    case 'pause':
    case 'resume':
      if (!state.clocks) return refuse('This game has no clocks');
      if (state.clocks.paused === (request.kind === 'pause'))
        return refuse(`The clocks are ${state.clocks.paused ? 'paused' : 'running'} already`);
      return { ...asked, ...request };
    case 'draw':
      return { ...asked, ...request };
    case 'result':
      return system.rules.edit
        ? { ...asked, ...request }
        : refuse('In this game the rules decide the result');
  }
}

/** Puts a proposal to the opponent. To ask for the clocks to start is also to give notice. */
function sendProposal(match: Match, proposal: Proposal, { time }: Context): Outcome {
  const { kind, seat } = proposal;
  const lobby = kind === 'resume' ? giveNotice(match.lobby, seat, time) : match.lobby;
  return { match: withProposal({ ...match, lobby }, proposal) };
}

/** A bot keeps playing while a person asks, so against one only the asker's own later actions make a request stale. */
function staleAgainstAutomatic(seat: Seat, revision: number, { past }: Context): Refusal | undefined {
  const since = past && revisionsAfter(past, revision);
  if (!since) return NEEDS_HISTORY;
  return since.some(({ action }) => 'seat' in action && action.seat === seat && action.kind !== 'edit')
    ? STALE
    : undefined;
}

/** A bot or the table answers at once: it agrees to anything but a draw. */
export function propose(
  match: Match,
  seat: Seat,
  revision: number,
  request: Request,
  context: Context,
): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;
  if (play.state.result) return OVER;
  if (play.state.pausedByJudge && request.kind !== 'draw') return JUDGE_HAS_PAUSED;
  if (revision > play.revision) return STALE;
  const isAgainstAutomatic = isAutomatic(lobby.chairs[opponent(seat)].occupant);
  const stale =
    !isCurrent(play, revision) &&
    (isAgainstAutomatic ? staleAgainstAutomatic(seat, revision, context) : STALE);
  if (stale) return stale;
  if (openProposal(match)?.seat === opponent(seat)) return refuse('Answer your opponent first');
  const proposal = draftProposal(play, seat, request, context);
  if ('refusal' in proposal) return proposal;
  if (!isAgainstAutomatic)
    return (
      tooSoonToAsk(lobby, proposal, context.time) ??
      (proposal.kind === 'correction'
        ? correctOnTrust(match, seat, proposal.correction, context)
        : undefined) ??
      sendProposal(match, proposal, context)
    );
  return proposal.kind === 'draw'
    ? refuse('Your opponent plays on')
    : applyProposal(match, proposal, context);
}

function decline(match: Match, seat: Seat, proposal: Proposal, { time }: Context): Match {
  if (proposal.seat === seat) return proposal.kind === 'resume' ? withdrawNotice(match, seat) : match;
  return seeNotice({ ...match, lobby: withDeclined(match.lobby, proposal, time) }, seat, time);
}

/** Either player may say no, which for the one who asked is to withdraw it. */
export function answerProposal(
  match: Match,
  seat: Seat,
  id: string,
  agrees: boolean,
  context: Context,
): Outcome {
  const proposal = openProposal(match);
  if (proposal?.id !== id) return LAPSED;
  const answered = withProposal(match, null);
  if (!agrees) return { match: decline(answered, seat, proposal, context) };
  if (proposal.seat === seat) return refuse('It is for your opponent to agree');
  const { time } = context;
  // Whoever asked long ago may be in bed by now, so the clocks do not start until they agree in their turn.
  if (proposal.kind === 'resume' && time >= (proposal.time ?? 0) + AT_THE_TABLE_MS)
    return sendProposal(
      seeNotice(answered, seat, time),
      { ...proposal, id: newSecret(), seat, time },
      context,
    );
  return applyProposal(answered, proposal, context);
}
