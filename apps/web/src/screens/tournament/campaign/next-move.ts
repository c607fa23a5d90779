import { count } from '@sandtable/engine';
import type { EntryView } from '@sandtable/protocol';
import type { CampaignEvent } from '../../../components/campaign/holdings.ts';
import type { OwnCrew } from '../../../transport/campaigns.ts';
import { nameInSentence, type Step } from '../entry/next-step.ts';

const STORY_PHASE: Step = {
  title: 'Your Story Phase',
  text: 'See what the game has cost and won you, and spend it. Each step is stored, so you can finish later, on any device.',
  action: 'choose',
};

function atTable(view: CampaignEvent, { pairing }: EntryView, table: NonNullable<OwnCrew['table']>): Step {
  const opponent = nameInSentence(view, table.opponent);
  if (pairing?.table?.game === table.game && pairing.table.result)
    return { title: 'Your game is over', text: 'Your Story Phase opens here in a moment.' };
  if (table.stage === 'ready')
    return {
      title: `You play ${opponent}`,
      text: `${table.scenario}, in ${table.location}.`,
      action: 'play',
    };
  if (table.step)
    return {
      title: `Before your game with ${opponent}`,
      text: 'The table opens once both crews are ready.',
      action: 'choose',
    };
  const task =
    table.stage === 'story' ? 'are finishing their Story Phase' : 'have a choice to make before your game';
  return { title: `Waiting for ${opponent}`, text: `They ${task}. This page goes on by itself.` };
}

function betweenGames(view: CampaignEvent, { offers, offered, cannotChallenge, gamesLeft }: OwnCrew): Step {
  const { challenges, isSolo } = view.campaign;
  const left = `You have ${count(gamesLeft, 'game')} left.`;
  const [first, ...others] = offers;
  if (!challenges)
    return {
      title: 'Wait for the next round',
      text: `${left} Your pairing appears here when the organiser starts it.`,
    };
  if (cannotChallenge) return { title: 'Wait for your next game', text: `${cannotChallenge}. ${left}` };
  if (first) {
    const who =
      others.length > 0 ? `${offers.length} crews challenge` : `${nameInSentence(view, first)} challenges`;
    return { title: `${who} you`, text: `Accept or decline. ${left}`, action: 'choose' };
  }
  if (offered)
    return {
      title: `You have challenged ${nameInSentence(view, offered)}`,
      text: 'Their answer will appear here.',
    };
  return isSolo
    ? {
        title: 'Challenge a rival',
        text: `${left} The other rivals play each other meanwhile.`,
        action: 'choose',
      }
    : { title: 'Challenge a crew', text: `${left} The organiser may also pair you.`, action: 'choose' };
}

/** Whether the crew can be asked to another game. */
export function isInTheRunning(view: CampaignEvent, { entrant }: EntryView, crew: OwnCrew): boolean {
  const isOut = entrant.hasDroppedOut || !!entrant.waitsFor || crew.summary.isRetired;
  return view.status !== 'finished' && crew.gamesLeft > 0 && !isOut;
}

/** What a campaign asks of an entrant now. Undefined where it is the same as in any event. */
export function nextMove(view: CampaignEvent, entry: EntryView, crew: OwnCrew | null): Step | undefined {
  if (!crew) {
    const text = 'It enters as a new crew, with no story, and from then on changes only by play.';
    const isWanted =
      view.status !== 'finished' && !entry.entrant.hasDroppedOut && entry.entrant.lists.length === 0;
    return isWanted ? { title: 'Enter your crew', text, action: 'list' } : undefined;
  }
  if (crew.step) return STORY_PHASE;
  if (crew.table) return atTable(view, entry, crew.table);
  if (isInTheRunning(view, entry, crew)) return betweenGames(view, crew);
  if (view.status === 'finished') return undefined;
  const text = 'The standings will be final once the others have played theirs.';
  if (crew.summary.isRetired) return { title: 'Your crew has met its last Goals, and retires', text };
  return crew.gamesLeft === 0 ? { title: 'You have played all your games', text } : undefined;
}
