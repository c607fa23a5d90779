// A finished game joins the queue of Story Phases. Nothing is credited yet, since it may still be called a friendly.
import { opponent } from '@sandtable/engine';
import { piecesOf } from '../../common/pieces.ts';
import { type Chronicle, type FileData, unitsIn } from '../../files/formats.ts';
import { numbered, recognise } from '../files/identity.ts';
import type { ModelFile } from '../files/model-file.ts';
import { type GameReport, gamesOf, storyOf } from '../files/story-file.ts';
import { pastGameOf, winningsOf } from '../files/winnings.ts';
import { isChampion } from '../pieces.ts';
import type { Model, SkirmishState } from '../state.ts';
import { idsIn, type Member, ratingOf } from './crew.ts';

export const FRIENDLY = { isFriendly: true, gains: '' } as const;

function isDown({ fate }: Model): boolean {
  return fate === 'incapacitated';
}

function fateOf(model: Model): Pick<GameReport['played'][number], 'fate'> {
  return isDown(model) ? { fate: model.felled?.isAsleep ? 'asleep' : 'down' } : {};
}

function reportOf(game: Chronicle, members: readonly Member[], isBinding: boolean): GameReport {
  const { id, location, seat } = game;
  const [initial, state] = [game.initial as SkirmishState, game.state as SkirmishState];
  // A correction may have added models, or changed their profiles.
  const brought = piecesOf(initial, seat).map(({ profile }) => profile);
  const own = piecesOf(initial, seat).map((model) => state.pieces[model.id] as Model);
  const beaten = piecesOf(state, opponent(seat)).filter(isDown);
  const played = recognise(brought, members).flatMap((member, index) => {
    const model = own[index];
    // One that is not on the table, and never left it, did not arrive.
    if (!member || !model || (!model.at && !model.fate)) return [];
    return {
      id: member.id,
      kills: beaten.filter(({ felled }) => felled?.by === model.id).length,
      ...fateOf(model),
    };
  });
  // A game from 0.1.0 has no such facts, but its crews began with a Ploy Token for each Tier.
  const tiers =
    initial.storyFacts?.map(({ tier }) => tier) ?? initial.stashes.map(({ ployTokens }) => ployTokens);
  return {
    id,
    location,
    isBinding,
    hasWon: state.result?.winner === seat,
    hasRetreated: state.retreated === seat || !!game.hasConceded,
    hasFailedTest: !!state.storyFacts?.[seat].hasFailedTest,
    hasLostChampion: own.some((model) => model && isDown(model) && isChampion(model)),
    tiersBehind: Math.max(0, (tiers[opponent(seat)] ?? 0) - (tiers[seat] ?? 0)),
    rating: ratingOf(brought),
    kills: beaten.length,
    scoutingSpent: Math.max(
      0,
      (initial.stashes[seat].scoutingPoints ?? 0) - (state.stashes[seat].scoutingPoints ?? 0),
    ),
    winnings: winningsOf(game),
    played,
  };
}

/** It takes any draft, so that a crew that is half edited misses no game. */
export function record(crew: FileData, game: Chronicle, { isBinding } = { isBinding: false }): FileData {
  if (gamesOf(crew).some(({ id }) => id === game.id)) return crew;
  const story = storyOf(crew);
  const games = [...gamesOf(crew), { ...pastGameOf(game), ...(story.isRetired && FRIENDLY) }];
  if (story.isRetired) return { ...crew, story: { ...story, games } };
  const models = numbered(unitsIn(crew.models) as readonly ModelFile[], idsIn(story));
  const waiting = [...(story.waiting ?? []), reportOf(game, models, isBinding)];
  return { ...crew, models, story: { ...story, games, waiting } };
}
