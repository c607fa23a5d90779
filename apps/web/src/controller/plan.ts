import type {
  Command,
  GameState,
  Input,
  InputAnswer,
  Offer,
  Preview,
  Reason,
  Rules,
} from '@sandtable/engine';
import type { Angle, Route } from '@sandtable/geometry';

export type OfferOf<Kind extends Input['kind']> = Offer & { readonly input: Extract<Input, { kind: Kind }> };

/** The offers that dragging a group may take, shortest move first. */
export type Paces = readonly [OfferOf<'formation'>, ...OfferOf<'formation'>[]];

/** A group's move, laid out on the table but not yet sent. Its members can still be adjusted. */
export interface Draft {
  readonly paces: Paces;
  readonly routes: readonly Route[];
  /** The member that was dragged last. */
  readonly lead: number;
}

/** A command that the player is considering, with the referee's opinion of it. */
export interface Plan {
  readonly offer: Offer;
  readonly command: Command;
  readonly preview: Preview;
  /** Where its piece would go. A placement is a route of one point. */
  readonly route?: Route;
  /** The way that a block would then face. */
  readonly facing?: Angle;
  /** Where a group's members would go. */
  readonly draft?: Draft;
  /** It is only the start of a command: taking it fixes its end as a corner, and sends nothing. */
  readonly isUnfinished?: boolean;
  /** The move is laid out, but cannot be sent until its target is picked. */
  readonly needsTarget?: boolean;
  /** What stops it short of the pointer. */
  readonly obstacle?: Reason | undefined;
}

export interface Referee {
  readonly rules: Rules;
  readonly state: GameState;
  /** Forecasts may leave out what is slow to find. */
  readonly isQuick?: boolean;
}

export function plan({ rules, state, isQuick }: Referee, offer: Offer, answer: InputAnswer): Plan {
  const command = { offer: offer.id, ...answer };
  return { offer, command, preview: rules.preview(state, command, isQuick) };
}
