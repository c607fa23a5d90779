// Beginning and ending a Story Phase.

import { count } from '@sandtable/engine';
import type { GameReport, Story } from '../files/story-file.ts';
import { describeWinnings, plus } from '../files/winnings.ts';
import { isSamePlace } from '../same-place.ts';
import { careerOf, present, type StoryCrew, tell } from './crew.ts';
import { keepProfiles, settleFaction } from './factions.ts';
import { hasMetGoals, TOP_TIER } from './goals.ts';
import type { Option, Question } from './question.ts';
import { FRIENDLY } from './record.ts';

const STORY_ACTIONS = 2;

/** Its games were credited with no Story Phase, as 0.1.0 did. */
function hasOlderGames({ homeTurf, games, waiting }: Story): boolean {
  return (
    !homeTurf && games.some(({ id, isFriendly }) => !isFriendly && !waiting.some((game) => game.id === id))
  );
}

function actionsAfter(crew: StoryCrew, { hasRetreated, location, tiersBehind }: GameReport): number {
  const changes = [
    [-Number(hasRetreated), 'the Retreat'],
    [Number(isSamePlace(location, crew.story.homeTurf)), 'playing on Home Turf'],
    [tiersBehind, 'facing a higher Tier'],
  ] as const;
  let actions = STORY_ACTIONS;
  for (const [change, why] of changes) {
    if (change !== 0)
      tell(
        crew,
        'story-actions',
        `${count(Math.abs(change), 'Story Action')} ${change > 0 ? 'more' : 'fewer'}, for ${why}`,
      );
    actions += change;
  }
  return actions;
}

function noteWhoPlayed(crew: StoryCrew, { played }: GameReport): void {
  for (const model of crew.models) {
    const part = played.find(({ id }) => id === model.id);
    const career = careerOf(crew, model);
    career.games = plus(career.games, part ? 1 : 0);
    career.kills = plus(career.kills, part?.kills ?? 0);
    // A model that played this game before it became Absent has yet to miss a game, so it stays Absent.
    if (model.absent && !part) {
      model.absent = undefined;
      tell(crew, 'absent', `${model.name} is back`);
    }
  }
}

function begin(crew: StoryCrew, game: GameReport | undefined): void {
  const { story } = crew;
  story.log = [];
  story.waiting = story.waiting.filter((each) => each !== game);
  if (!story.homeTurf) settleFaction(crew);
  keepProfiles(crew);
  if (game) noteWhoPlayed(crew, game);
  const actions = game ? actionsAfter(crew, game) : STORY_ACTIONS;
  story.phase = { step: 'wounds', game, actions, lowered: [], trained: [], modified: [], recovering: [] };
}

function callFriendly({ story }: StoryCrew, id: string): void {
  story.waiting = story.waiting.filter((game) => game.id !== id);
  story.games = story.games.map((game) => (game.id === id ? { ...game, ...FRIENDLY } : game));
}

function describeStakes({ story }: StoryCrew, { winnings, played }: GameReport): string {
  const down = story.homeTurf ? played.filter(({ fate }) => fate === 'down').length : 0;
  const wounds = down > 0 ? `${count(down, 'model')} must roll for wounds` : 'No wounds to roll';
  return `${wounds}. From the game: ${describeWinnings(winnings) || 'nothing'}`;
}

/** A game can be called a friendly only here, before a die is rolled or anything is gained. */
export function askToBegin(crew: StoryCrew): Question | undefined {
  const { story } = crew;
  const title = 'The Story Phase';
  const start = (game?: GameReport): Option => ({
    id: 'begin',
    label: 'Begin the Story Phase',
    isQuick: true,
    take: () => begin(crew, game),
  });
  if (hasOlderGames(story))
    return {
      title,
      prompt: 'The crew can now spend what its earlier games have earned.',
      options: [start()],
    };
  const [game] = story.waiting;
  if (!game) return undefined;
  const told = story.games.find(({ id }) => id === game.id);
  const friendly: Option = {
    id: 'friendly',
    label: 'Call it a friendly',
    detail: 'It leaves no mark: no wounds, no winnings and no Story Actions',
    unavailable: game.isBinding ? 'Every game of a campaign counts' : undefined,
    take() {
      callFriendly(crew, game.id);
      story.log = [];
      tell(crew, 'friendly', 'The game was a friendly, and leaves no mark');
    },
  };
  const after = told ? `After ${told.scenario}, against ${told.opponent}.` : 'After the game.';
  return {
    title,
    prompt: after,
    options: [{ ...start(game), detail: describeStakes(crew, game) }, friendly],
  };
}

function recallAbsent(crew: StoryCrew): void {
  for (const model of crew.models) model.absent = undefined;
}

export function end(crew: StoryCrew): void {
  const { story } = crew;
  story.phase = undefined;
  if (crew.tier === TOP_TIER && hasMetGoals(crew)) {
    story.isRetired = true;
    recallAbsent(crew);
    for (const { id } of story.waiting) callFriendly(crew, id);
    tell(crew, 'tiers', 'The crew has met its last Goals, and retires');
  } else if (present(crew).length === 0) {
    recallAbsent(crew);
    tell(crew, 'absent', 'Nobody is left to play, so the Absent come back');
  }
}
