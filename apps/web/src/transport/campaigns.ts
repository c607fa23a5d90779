import type { CrewChallenge, CrewView, OwnCrewView } from '@sandtable/protocol';
import type { Answer, Step, StoryLine, StorySummary } from '@sandtable/systems/files';
import { call } from './call.ts';
import { tournamentPath } from './tournaments.ts';
import { type Live, useLive } from './useLive.ts';

export type OwnCrew = OwnCrewView<StorySummary, Step, StoryLine>;

export interface LiveCrew extends Live<OwnCrew | null> {
  answerStory(answer: Answer): Promise<void>;
  prepare(game: string, answer: Answer): Promise<void>;
  challenge(challenge: CrewChallenge): Promise<void>;
}

/** The player's own crew in a campaign, kept current. It is null until they have handed one in. */
export function useOwnCrew(id: string): LiveCrew {
  const path = tournamentPath(id);
  const crew = useLive<OwnCrew | null>((signal) => call(`${path}/crew`, undefined, signal));
  async function send(route: string, body: object): Promise<void> {
    try {
      crew.show(await call<OwnCrew>(`${path}/${route}`, body));
    } catch (error) {
      // A refusal often means that this page was behind.
      crew.reload();
      throw error;
    }
  }
  return {
    ...crew,
    answerStory: (answer) => send('crew/story', answer),
    prepare: (game, answer) => send('crew/prepare', { game, ...answer }),
    challenge: (challenge) => send('challenges', challenge),
  };
}

export function getCrew(id: string, entrant: string): Promise<CrewView<StorySummary>> {
  return call(`${tournamentPath(id)}/crews/${entrant}`);
}

/** The dice and the choices that led to a game. */
export function getPreparation(id: string, game: string): Promise<{ lines: readonly StoryLine[] }> {
  return call(`${tournamentPath(id)}/tables/${game}/preparation`);
}
