import { type Correction, opponent, type Seat, say } from '@sandtable/engine';
import type { Play } from './history.ts';
import { type Context, isAutomatic, type Match, type Outcome, refuse } from './match.ts';
import { callTime, correct, end, STALE } from './play.ts';
import { NOT_STARTED, recordEvent } from './revise.ts';
import { newSecret } from './secrets.ts';
import { changesBackTo, lastCommandOf, type Past } from './takeback.ts';

/** What one player can ask, and the other must agree to. */
export type Request =
  | { readonly kind: 'takeback' }
  | { readonly kind: 'correction'; readonly correction: Correction }
  | { readonly kind: 'draw' | 'pause' | 'resume' };

export type Proposal = {
  /** An answer names it, so that nobody agrees to one that was put in its place. */
  readonly id: string;
  readonly seat: Seat;
  /** It lapses when the game moves on from here. */
  readonly revision: number;
} & ({ readonly kind: 'takeback'; readonly undoes: number } | Exclude<Request, { kind: 'takeback' }>);

const OVER = refuse('The game is over');
const LAPSED = refuse('That is no longer being asked');

/** The proposal that waits for an answer, if one does. */
export function openProposal({ lobby: { proposal }, play }: Match): Proposal | null {
  return proposal?.revision === play?.revision ? proposal : null;
}

function withProposal(match: Match, proposal: Proposal | null): Match {
  return { ...match, lobby: { ...match.lobby, proposal } };
}

function carryOut(match: Match, proposal: Proposal, past: Past, context: Context): Outcome {
  const called = callTime(match, context);
  if (called) return called;
  const { seat } = proposal;
  const [asker, other] = [{ side: seat }, { side: opponent(seat) }];
  switch (proposal.kind) {
    case 'draw':
      return end(
        match,
        { kind: 'draw', seat },
        null,
        { rule: 'agreed-draw', text: 'The players agreed to a draw.' },
        context,
      );
    case 'correction':
      return correct(match, seat, proposal.correction, context);
    case 'pause':
    case 'resume': {
      const paused = proposal.kind === 'pause';
      const text = paused ? say`The clocks are paused, by agreement` : say`The clocks run again`;
      return recordEvent(
        match,
        { kind: 'clocks', seat, paused },
        { rule: 'clocks', text, changes: [] },
        context,
      );
    }
    case 'takeback': {
      const { undoes } = proposal;
      const event = {
        rule: 'takeback',
        seat,
        text: say`${asker} took back, and ${other} agreed`,
        changes: changesBackTo(past, undoes),
      };
      return recordEvent(match, { kind: 'takeback', seat, undoes }, event, context);
    }
  }
}

function draft({ state, revision }: Play, seat: Seat, request: Request, past: Past): Proposal | string {
  const asked = { id: newSecret(), seat, revision };
  if (request.kind === 'takeback') {
    const undoes = lastCommandOf(past, seat);
    return undoes ? { ...asked, kind: 'takeback', undoes } : 'You have no move to take back';
  }
  if (request.kind === 'pause' || request.kind === 'resume') {
    if (!state.clocks) return 'This game has no clocks';
    if (state.clocks.paused === (request.kind === 'pause'))
      return `The clocks are ${state.clocks.paused ? 'paused' : 'running'} already`;
  }
  return { ...asked, ...request };
}

/** A bot or the table answers at once: it agrees to anything but a draw. */
export function propose(
  match: Match,
  seat: Seat,
  revision: number,
  request: Request,
  past: Past,
  context: Context,
): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;
  if (play.state.result) return OVER;
  if (revision > play.revision) return STALE;
  const isAlone = isAutomatic(lobby.chairs[opponent(seat)].occupant);
  // A program moves on while one asks, so against one it is only the asker's own doings that make a request stale.
  const since = past.revisions.slice(revision);
  if (since.some(({ action }) => !isAlone || ('seat' in action && action.seat === seat))) return STALE;
  if (openProposal(match)?.seat === opponent(seat)) return refuse('Answer your opponent first');
  if (request.kind === 'correction') {
    const verdict = context.system.rules.corrections.judge(play.state, request.correction);
    if (verdict.refusal) return verdict;
  }
  const proposal = draft(play, seat, request, past);
  if (typeof proposal === 'string') return refuse(proposal);
  if (!isAlone) return { match: withProposal(match, proposal) };
  return proposal.kind === 'draw'
    ? refuse('Your opponent plays on')
    : carryOut(match, proposal, past, context);
}

/** Either player may say no, which for the one who asked is to withdraw it. */
export function answerProposal(
  match: Match,
  seat: Seat,
  id: string,
  agrees: boolean,
  past: Past,
  context: Context,
): Outcome {
  const proposal = openProposal(match);
  if (proposal?.id !== id) return LAPSED;
  const answered = withProposal(match, null);
  if (!agrees) return { match: answered };
  return proposal.seat === seat
    ? refuse('It is for your opponent to agree')
    : carryOut(answered, proposal, past, context);
}
