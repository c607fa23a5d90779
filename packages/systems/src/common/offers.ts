import {
  button,
  type Game,
  type GameState,
  keyedOffers,
  mapOffers,
  type Offer,
  type Offers,
  type Piece,
  type RuleId,
  type RuleOffer,
} from '@sandtable/engine';

/** For `ifDiceDown`, where nothing at all should happen. */
export function passOver(): void {}

/** An offer that declines a question. */
export function doNothing<S extends GameState, M>(id: string, rule: RuleId, label: string): RuleOffer<S, M> {
  return button('finish', { id, rule, label, resolve: () => {} });
}

/** The same offer, with something more to do once it is taken. */
export function followedBy<S extends GameState, M>(
  offer: RuleOffer<S, M>,
  then: (game: Game<S, M>) => void,
): RuleOffer<S, M> {
  return {
    ...offer,
    resolve(game, command) {
      offer.resolve(game, command);
      then(game);
    },
  };
}

/** The same offers, each with something more to do once it is taken. */
export function eachFollowedBy<S extends GameState, M>(
  offers: Offers<RuleOffer<S, M>>,
  then: (game: Game<S, M>) => void,
): Offers<RuleOffer<S, M>> {
  return mapOffers(offers, (offer) => followedBy(offer, then));
}

/** Offers for each of some pieces, whose ids have the piece's id in them. */
export function offersByPiece<P extends Piece, O extends Offer>(
  pieces: readonly P[],
  make: (piece: P) => Offers<O>,
): Offers<O> {
  return pieces.map((piece) => keyedOffers(piece.id, () => make(piece)));
}
