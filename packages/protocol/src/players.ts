/** The answer to `POST /api/players`. */
export interface NewPlayer {
  readonly id: string;
  readonly secret: string;
}

/** `GET /api/me`. */
export interface Me {
  readonly id: string;
  /** It may be empty. */
  readonly name: string;
  /** Whether they have a game, or anything in their library. */
  readonly hasSomethingToLose: boolean;
  readonly recoveryLinkMadeAt: number | null;
}
