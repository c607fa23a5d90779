import type { Layout, ScenarioHeading } from '@sandtable/engine';

/** Stands in for the invitation of a game that is an open challenge. */
export const OPEN_INVITATION = 'open';

/** How long a challenge with a clock in days is listed. */
export const CHALLENGE_DAYS = 7;

/** What the front page says of a waiting game whose seat anyone may take. */
export interface ChallengeTerms {
  readonly scenario: ScenarioHeading;
  readonly layout: Layout['id'];
  /** The poster's. It may be empty. */
  readonly name: string;
  readonly forceName: string;
  /** The points of the poster's force, in a system whose games have more than one size. */
  readonly size?: number | undefined;
  readonly clockMinutes: number;
  readonly clockDays: number;
  /** Without it, a player who is out of time loses. */
  readonly outOfTime?: 'lose' | 'dice-down' | undefined;
  readonly postedAt: number;
}

export interface Challenge extends ChallengeTerms {
  /** The game's. */
  readonly id: string;
  readonly isYours: boolean;
}

/** `GET /api/challenges`. */
export interface ChallengeList {
  /** False if the operator has turned challenges off. */
  readonly isOn: boolean;
  readonly challenges: readonly Challenge[];
}
