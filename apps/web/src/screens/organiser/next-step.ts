import { count } from '@sandtable/engine';
import type { CampaignView, EntrantView, OrganiserView, RoundView } from '@sandtable/protocol';
import { currentTables } from '../../components/tournament/current-tables.ts';
import { isBeingPrepared } from '../../components/tournament/Pairings.tsx';
import { roundName } from '../../components/tournament/words.ts';

/** What the organiser should do now. */
export interface Step {
  readonly kind: 'invite' | 'read-lists' | 'pair' | 'publish' | 'wait' | 'rule' | 'over';
  readonly title: string;
  readonly text: string;
}

const NO_GAME: Step = {
  kind: 'rule',
  title: 'A table has no game',
  text: 'It needs a result from you: press its Judge button.',
};

export function hasListToRead({ lists, hasDroppedOut }: EntrantView): boolean {
  return !hasDroppedOut && lists.some(({ status }) => status === 'handed-in');
}

export function hasBeenPaired({ rounds }: OrganiserView, { id }: EntrantView): boolean {
  return rounds.some(({ tables, bye }) => bye === id || tables.some(({ entrants }) => entrants.includes(id)));
}

/** "round 2" or "the final". */
export function nextRoundOf(view: OrganiserView): string {
  const name = roundName(view, view.rounds.length + 1).toLowerCase();
  return name.startsWith('round') ? name : `the ${name}`;
}

/** Names those who have not left, but would not be paired. */
export function describeLeftOut({ entrants }: OrganiserView): string {
  const names = entrants.flatMap(({ name, waitsFor, hasDroppedOut }) =>
    waitsFor && !hasDroppedOut ? name : [],
  );
  if (names.length === 0) return '';
  const who = names.length > 3 ? `${names.length} entrants` : new Intl.ListFormat('en-GB').format(names);
  return `${who} ${names.length === 1 ? 'is' : 'are'} not ready, and will be left out.`;
}

function afterTheEnd({ standings: [first], rounds }: OrganiserView): Step {
  if (currentTables({ rounds }).some(({ result, progress }) => !result && progress?.status !== 'waiting')) {
    const text = 'You have ended the event. Their results will still count.';
    return { kind: 'wait', title: 'The last games are being played', text };
  }
  const title = first && rounds.length > 0 ? `${first.name} wins` : 'The event is over';
  return { kind: 'over', title, text: 'The standings are final, unless you amend a result.' };
}

function duringRound(view: OrganiserView, { tables, deadline }: RoundView): Step {
  const unfinished = tables.filter(({ result }) => !result);
  if (unfinished.some(({ progress }) => progress?.problem)) return NO_GAME;
  if (deadline !== null && deadline <= view.time) {
    const text = `Rule on the ${count(unfinished.length, 'unfinished table')}, or move the deadline.`;
    return { kind: 'rule', title: 'The deadline has passed', text };
  }
  const text = `${tables.length - unfinished.length} of ${count(tables.length, 'table')} finished. Results come in by themselves.`;
  return { kind: 'wait', title: `${roundName(view, view.rounds.length)}: in play`, text };
}

function betweenRounds(view: OrganiserView): Step {
  const { draft, entrants, cannotPair, rounds } = view;
  const round = nextRoundOf(view);
  if (draft) {
    const text = `Nobody else sees these pairings yet. ${describeLeftOut(view)}`;
    return { kind: 'publish', title: `Check ${round}, and publish it`, text };
  }
  const toRead = entrants.filter(hasListToRead).length;
  if (toRead > 0) {
    const text = 'An entrant is paired only once you have accepted their list.';
    return { kind: 'read-lists', title: `Read ${count(toRead, 'entrant’s list', 'entrants’ lists')}`, text };
  }
  if (cannotPair) {
    const title = view.isSignUpOpen ? 'Send your players the link' : 'Open sign-up, or add bots';
    return { kind: 'invite', title, text: `${cannotPair}.` };
  }
  const state = rounds.length > 0 ? 'Every result is in.' : `${count(entrants.length, 'entrant')} so far.`;
  const why = view.isDraftOutdated ? 'Results or entrants have changed since you paired it.' : state;
  return { kind: 'pair', title: `Pair ${round}`, text: `${why} ${describeLeftOut(view)}` };
}

/** Its unfinished tables may be in any round, and with challenges it goes on without the organiser. */
function inCampaign(view: OrganiserView, { challenges }: CampaignView): Step {
  const unfinished = currentTables(view).filter(({ result }) => !result);
  if (unfinished.some((table) => table.progress?.problem && !isBeingPrepared(table))) return NO_GAME;
  if (unfinished.length > 0 && view.cannotPair) {
    const text = 'Results come in by themselves. Whoever is keeping others waiting is listed below.';
    return { kind: 'wait', title: `${count(unfinished.length, 'table')} in play`, text };
  }
  const step = betweenRounds(view);
  return step.kind === 'pair' && challenges
    ? { ...step, text: `${step.text} Or leave the crews to challenge each other.` }
    : step;
}

export function nextStepOf(view: OrganiserView): Step {
  if (view.status === 'finished') return afterTheEnd(view);
  if (view.campaign) return inCampaign(view, view.campaign);
  const round = view.rounds.at(-1);
  return round?.tables.some(({ result }) => !result) ? duringRound(view, round) : betweenRounds(view);
}
