import { opponent, type Seat } from '@sandtable/engine';
import type { Call, Match, Request } from '@sandtable/match';
import { describeWait, type PushNotice } from '@sandtable/protocol';

/** Most pressing first. */
const ORDER: readonly Call['kind'][] = [
  'ended',
  'reminder',
  'proposal',
  'applicant',
  'rematch',
  'begun',
  'move',
  'arrived',
  'question',
];

const REQUESTS: Readonly<Record<Request['kind'], string>> = {
  takeback: 'asks to take a move back',
  correction: 'asks for a correction',
  result: 'proposes a result',
  draw: 'offers a draw',
  pause: 'asks to pause the clocks',
  resume: 'asks to start the clocks',
};

function titleOf(kind: Call['kind'], { lobby, play }: Match, seat: Seat, other: string): string {
  switch (kind) {
    case 'move':
      return 'Your move';
    case 'reminder':
      return 'Your time is running out';
    case 'begun':
      return 'Your game has begun';
    case 'applicant':
      return 'A guest is waiting for you to accept their force';
    case 'question':
      return lobby.fixture ? `${other} has written to you` : 'A guest has written in your lobby';
    case 'arrived':
      return `${other} is at your table`;
    case 'proposal':
      return `${other} ${lobby.proposal ? REQUESTS[lobby.proposal.kind] : 'asked you something'}`;
    case 'rematch':
      return lobby.rematch ? `${other} has accepted the rematch` : `${other} wants a rematch`;
    case 'ended': {
      const winner = play?.state.result?.winner;
      return winner === null ? 'Your game is drawn' : `You ${winner === seat ? 'won' : 'lost'}`;
    }
  }
}

/** One notice for all of these calls, or none if there are none. */
export function noticeFor(match: Match, seat: Seat, calls: readonly Call[]): PushNotice | undefined {
  const kind = ORDER.find((each) => calls.some((call) => call.kind === each));
  if (!kind) return undefined;
  const { id, lobby, play } = match;
  const { name } = lobby.applicant ?? lobby.chairs[opponent(seat)];
  const move = calls.find((call) => 'revision' in call);
  const sentences = [
    `${lobby.scenario.name}${name ? ` against ${name}` : ''}.`,
    kind === 'ended' && play?.state.result?.reason,
    move && kind !== 'move' && 'It is your move.',
    move?.leftMs && `You have ${describeWait(move.leftMs)}.`,
  ];
  const title = titleOf(kind, match, seat, name || 'Your opponent');
  return { title, body: sentences.filter(Boolean).join(' '), game: lobby.rematch ?? id };
}
