import type { EntryView, TournamentView } from '@sandtable/protocol';
import { settledDraw } from '../../../components/tournament/knockout.ts';
import { namesIn, roundName, stageOfRound } from '../../../components/tournament/words.ts';
import { listFor, systemsOf } from '../systems.ts';

/** What an entrant should do now, or what they wait for. */
export interface Step {
  readonly title: string;
  readonly text: string;
  /** Undefined when there is nothing for them to do. */
  readonly action?: 'play' | 'list' | 'check-in' | 'rejoin' | 'choose';
}

type Pairing = NonNullable<EntryView['pairing']>;

/** It is isolated, so that a right-to-left name does not reorder the sentence round it. */
export function nameInSentence(view: TournamentView, entrant: string): string {
  return `\u2068${namesIn(view)(entrant)}\u2069`;
}

function finalStep({ standings }: TournamentView, { entrant }: EntryView): Step {
  const rank = standings.find((standing) => standing.entrant === entrant.id)?.rank;
  if (!rank) return { title: 'The event is over', text: 'The standings are final.' };
  const ranked = standings.filter((standing) => standing.rank !== null).length;
  const title = rank === 1 ? 'You won the event' : `You placed ${rank} of ${ranked}`;
  return { title, text: 'The standings are final. Every game’s replay is under Tables.' };
}

/** What keeps them from being paired. */
function preparation(view: TournamentView, { entrant: { lists, isCheckedIn } }: EntryView): Step | undefined {
  const statuses = systemsOf(view).map((system) => listFor(lists, system)?.status);
  if (statuses.includes('sent-back'))
    return { title: 'Your list was sent back', text: 'Hand in another to be paired.', action: 'list' };
  if (statuses.includes(undefined)) {
    const title = statuses.some(Boolean) ? 'Hand in your next list' : 'Hand in your list';
    return { title, text: 'You have signed up, but cannot be paired without it.', action: 'list' };
  }
  if (view.needsCheckIn && !isCheckedIn)
    return {
      title: 'Check in',
      text: 'Only those who have said that they are here are paired.',
      action: 'check-in',
    };
  if (statuses.includes('handed-in'))
    return {
      title: 'Your list is with the organiser',
      text: 'You can be paired once they have accepted it.',
    };
  return undefined;
}

function describeOutcome(view: TournamentView, { table }: Pairing): string {
  if (!table?.result) return 'You have the bye';
  const { winner, ending, score } = table.result;
  const opponent = nameInSentence(view, table.opponent);
  if (ending === 'no-show')
    return winner === table.seat ? `You won: ${opponent} did not come` : 'You did not come';
  const verdict = winner === null ? 'drew with' : winner === table.seat ? 'beat' : 'lost to';
  const own = table.seat === 0 ? score : score.toReversed();
  return `You ${verdict} ${opponent}${ending === 'forfeit' ? ' by forfeit' : `, ${own.join('\u00a0:\u00a0')}`}`;
}

const IF_THROUGH = 'If you go through, your pairing will appear here.';
const WILL_BE_TOLD = 'Your pairing appears here as soon as the organiser starts the round.';

function afterRound(view: TournamentView, pairing: Pairing): Step {
  const { round, table } = pairing;
  const title = `${roundName(view, round)}: ${describeOutcome(view, pairing)}`;
  const isKnockout = stageOfRound(view, round) === 'knockout';
  const winner = table?.result?.winner ?? null;
  if (round >= view.roundCount)
    return { title, text: 'The standings will be final once every result is shown.' };
  if (isKnockout && table && winner !== table.seat && (winner !== null || table.result?.ending === 'no-show'))
    return { title, text: 'You are out of the knockout.' };
  // Who goes through from a draw is known from the standings, once its result has aired.
  const aired = table && isKnockout && view.rounds[round - 1]?.tables[table.number - 1];
  const draw = aired && settledDraw(view, aired, table.seat);
  if (draw) return { title, text: `A knockout’s draw must be settled, and you ${draw}.` };
  const isOpen = stageOfRound(view, round + 1) === 'knockout' && (!isKnockout || (table && winner === null));
  return {
    title,
    text: isOpen ? IF_THROUGH : `Wait for the next round. ${WILL_BE_TOLD}`,
  };
}

function unpaired(view: TournamentView, { entrant }: EntryView): Step {
  const played = view.rounds.length;
  if (played > 0 && (played >= view.roundCount || stageOfRound(view, played) === 'knockout'))
    return { title: 'You have no more games', text: 'You can follow the others’ below.' };
  if (entrant.isSpare)
    return { title: 'You are the spare', text: `You play when the numbers are odd. ${WILL_BE_TOLD}` };
  if (played === 0) return { title: 'You are ready', text: WILL_BE_TOLD };
  return stageOfRound(view, played + 1) === 'knockout'
    ? { title: 'The cut is next', text: IF_THROUGH }
    : { title: 'You have no game in this round', text: WILL_BE_TOLD };
}

export function nextStep(view: TournamentView, entry: EntryView): Step {
  const { entrant, pairing } = entry;
  if (view.status === 'finished') return finalStep(view, entry);
  if (pairing?.table && !pairing.table.result) {
    const title = `${roundName(view, pairing.round)}: You play ${nameInSentence(view, pairing.table.opponent)}`;
    return { title, text: `Table ${pairing.table.number} is ready.`, action: 'play' };
  }
  if (entry.isBarred)
    return {
      title: 'The organiser has dropped you',
      text: 'Your results stand. Only the organiser can bring you back.',
    };
  if (entrant.hasDroppedOut)
    return {
      title: 'You have dropped out',
      text: 'Your results stand. The rounds that you miss earn nothing.',
      action: 'rejoin',
    };
  return preparation(view, entry) ?? (pairing ? afterRound(view, pairing) : unpaired(view, entry));
}
