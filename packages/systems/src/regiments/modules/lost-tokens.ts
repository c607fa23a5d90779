import { CHOOSE, opponent, type PieceId, REFEREE, type Seat, say } from '@sandtable/engine';
import type { Box, Point } from '@sandtable/geometry';
import { feats } from '../../common/feats.ts';
import { type Game, type Module, type Offer, question, type Step } from '../flow.ts';
import type { Unit } from '../state.ts';
import { blockOf, editUnit, tokenOf, unitOf } from '../units.ts';
import { canCarry, giveToken, layToken } from './carrying.ts';

interface Leaving {
  readonly rule: 'token-dropped' | 'token-captured';
  readonly seat: Seat;
  readonly token: PieceId;
  /** Where the routed unit stood. */
  readonly footprint: Box;
}

/** Not `placeToken`, whose offer has another id than the one in stored games. */
const leaveToken: Step<Leaving> = question(
  'leave-token',
  ({ state }, { rule, seat, token: id, footprint }) => {
    const token = tokenOf(state, id);
    const leave = (game: Game, point: Point = footprint.centre): void =>
      layToken(game, token, point, { rule, seat, text: say`The ${token} falls to the ground` });
    const inside = {
      kind: 'inside',
      rule,
      text: 'It must be where the routed unit stood',
      shapes: [footprint],
      byCentre: true,
    } as const;
    const offers: Offer[] = [
      {
        id: 'leave',
        rule,
        role: 'action',
        label: 'Place',
        piece: id,
        input: { kind: 'place', radius: token.radius, constraints: [inside], landmarks: [] },
        resolve: (game, { point }) => leave(game, point),
      },
      {
        id: 'place-for-me',
        rule,
        role: 'answer',
        label: 'Place for me',
        delegates: 'this',
        input: CHOOSE,
        resolve: (game) => leave(game),
      },
    ];
    return {
      seat,
      prompt: `Place the ${token.name}`,
      hint: 'Its carrier was routed. Click where that unit stood. Either side may pick it up.',
      focus: id,
      offers,
      fallback: { offer: 'place-for-me' },
    };
  },
);

const shareToken: Step<{ token: PieceId; among: readonly PieceId[] }> = question(
  'share-token',
  ({ state }, { token: id, among }) => {
    const token = tokenOf(state, id);
    const offers = among.map((each): Offer => {
      const unit = unitOf(state, each);
      return {
        id: `give:${unit.id}`,
        rule: 'token-captured',
        role: 'answer',
        label: unit.name,
        input: { kind: 'choose', shape: blockOf(unit) },
        resolve: (game) =>
          giveToken(game, unit, token, {
            rule: 'token-captured',
            text: say`${unit} captures the ${token}`,
            feats: feats(unit, { 'Tokens won': 1 }),
          }),
      };
    });
    return {
      seat: unitOf(state, among[0]).seat,
      prompt: `Choose who captures the ${token.name}`,
      hint: 'Click one of the units that won the combat. Each token is given by itself.',
      offers,
      fallback: { offer: offers[0]?.id ?? '' },
    };
  },
);

/** Takes a routed unit's tokens from it, and says which they were. */
function strip(game: Game, unit: Unit): PieceId[] {
  if (unit.tokens.length === 0) return [];
  game.note(REFEREE, (state) => {
    editUnit(state, unit.id).tokens = [];
  });
  return unit.tokens.map(({ id }) => id);
}

export function tokenDropped(): Module {
  return {
    onRouted(game, unit, victors) {
      if (victors.length > 0) return;
      const leaving = { rule: 'token-dropped', seat: unit.seat, footprint: blockOf(unit) } as const;
      game.schedule(...strip(game, unit).map((token) => leaveToken.task({ ...leaving, token })));
    },
  };
}

export function tokenCaptured(): Module {
  return {
    onRouted(game, unit, victors) {
      if (victors.length === 0) return;
      const among = victors.filter(canCarry).map(({ id }) => id);
      const leaving = {
        rule: 'token-captured',
        seat: opponent(unit.seat),
        footprint: blockOf(unit),
      } as const;
      game.schedule(
        ...strip(game, unit).map((token) =>
          among.length > 0 ? shareToken.task({ token, among }) : leaveToken.task({ ...leaving, token }),
        ),
      );
    },
  };
}

export const lostTokenSteps = [leaveToken, shareToken];
