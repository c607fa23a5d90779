// Goals, Tiers and retiring.
import type { StorySummary } from '../../files/campaign.ts';
import type { Phase, Story } from '../files/story-file.ts';
import { plus } from '../files/winnings.ts';
import { gain, gainExperience, type StoryCrew, tell } from './crew.ts';
import { moveOn, priced, type Question } from './question.ts';

type Goal = keyof Story['goals'];

const GOALS: Readonly<Record<Goal, { readonly perTier: number; label(needed: number): string }>> = {
  wins: { perTier: 2, label: (needed) => `Win ${needed} games` },
  upgrades: { perTier: 3, label: (needed) => `Buy ${needed} Upgrades` },
  kills: { perTier: 6, label: (needed) => `Incapacitate ${needed} models` },
};

export const TOP_TIER = 3;
const CAPS_PER_TIER = 100;

function progressIn({ tier, story }: StoryCrew, goal: Goal): StorySummary['goals'][number] {
  const needed = GOALS[goal].perTier * tier;
  return { label: GOALS[goal].label(needed), done: Math.min(needed, story.goals[goal]), needed };
}

export function goalsOf(crew: StoryCrew): StorySummary['goals'] {
  return (Object.keys(GOALS) as Goal[]).map((goal) => progressIn(crew, goal));
}

export function hasMetGoals(crew: StoryCrew): boolean {
  return goalsOf(crew).every(({ done, needed }) => done === needed);
}

export function countToward(crew: StoryCrew, goal: Goal, amount: number): void {
  const { label, done, needed } = progressIn(crew, goal);
  crew.story.goals[goal] = plus(crew.story.goals[goal], amount);
  if (done < needed && done + amount >= needed) gainExperience(crew, 'goals', `The Goal “${label}” is met`);
}

/** What the next Tier costs. */
export function tierPrice({ tier }: StoryCrew): number {
  return CAPS_PER_TIER * tier;
}

export function askTier(crew: StoryCrew, phase: Phase): Question | undefined {
  if (crew.tier === TOP_TIER || !hasMetGoals(crew)) return undefined;
  const [next, price] = [crew.tier + 1, tierPrice(crew)];
  return {
    title: 'The next Tier',
    prompt: `The crew has met the Goals of Tier ${crew.tier}.`,
    options: [
      {
        id: 'rise',
        label: `Rise to Tier ${next}`,
        detail: 'One more Ploy Token, room for more Champions, Upgrades and Control, and new Goals',
        ...priced(crew, 'caps', price),
        take() {
          gain(crew, 'caps', -price);
          crew.tier = next;
          crew.story.goals = { wins: 0, upgrades: 0, kills: 0 };
          tell(crew, 'tiers', `The crew pays ${price} Caps, and rises to Tier ${next}`);
        },
      },
      moveOn(phase, 'end', { id: 'stay', label: `Stay at Tier ${crew.tier}` }),
    ],
  };
}
