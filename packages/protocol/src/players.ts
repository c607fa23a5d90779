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
  /** Whether they have a game, an event, or anything in their library. */
  readonly hasSomethingToLose: boolean;
  /** Whether they have made or entered an event. */
  readonly hasEvents: boolean;
  readonly recoveryLinkMadeAt: number | null;
}

/** One entry of `GET /api/me/devices`. */
export interface DeviceView {
  readonly id: string;
  /** Such as "Firefox on Android". */
  readonly label: string;
  readonly addedAt: number;
  /** To within ten minutes. */
  readonly usedAt: number;
  /** It made this request. */
  readonly isThis: boolean;
}

/** A device link or a recovery link. Its secret is its fragment. */
export interface NewLink {
  readonly link: string;
}

/** The answer to `POST /api/links/check`. */
export interface LinkCheck {
  readonly kind: 'device' | 'recovery';
  /** The name of the player that it leads to. */
  readonly name: string;
  /** The label of the device that made a device link. */
  readonly madeOn: string | null;
  /** `merge` if the caller has a player with things or other devices, and `none` if it is this player already. */
  readonly effect: 'join' | 'merge' | 'none';
}
