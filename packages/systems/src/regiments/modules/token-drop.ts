import { nearestSpot, type PlaceInput, SEATS, type Seat, say } from '@sandtable/engine';
import { distanceTo, type Point } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { clearOfTerrain, NEW_TOKEN } from '../../common/ground.ts';
import { inPlay } from '../../common/pieces.ts';
import { zoneOf } from '../../common/zones.ts';
import type { Drop, Game, Implementation } from '../flow.ts';
import type { PushToken, RegimentsState, Token, Unit } from '../state.ts';
import { blockOf, stanceOf, tokenOf } from '../units.ts';
import { canCarry, giveToken, layToken } from './carrying.ts';

const RULE = 'token-drop';

export const GOLDEN: PushToken = {
  ...NEW_TOKEN,
  id: 'golden',
  kind: 'golden',
  name: 'Golden Token',
  owner: null,
};

function unitAt(state: RegimentsState, seat: Seat, point: Point): Unit | undefined {
  return inPlay(state, seat).find((unit) => distanceTo(blockOf(unit), point) <= 0);
}

function drop(game: Game, token: Token, seat: Seat, point: Point): void {
  const carrier = unitAt(game.state, seat, point);
  if (carrier && canCarry(carrier))
    giveToken(game, carrier, token, { rule: RULE, text: say`${carrier} is given a ${token}` });
  else layToken(game, token, point, { rule: RULE, seat, text: say`${{ side: seat }} put down a ${token}` });
}

function describeDrop(state: RegimentsState, seat: Seat, point: Point): string {
  const unit = unitAt(state, seat, point);
  if (!unit) return 'On the ground, until a unit picks it up. Put it on a unit to have it carried';
  return canCarry(unit)
    ? `${unit.name} will carry it`
    : `${unit.name} cannot carry it, so it lies on the ground`;
}

function dropOf(state: RegimentsState, token: Token, seat: Seat): Drop {
  const zone = zoneOf(state, seat).shape;
  const input: PlaceInput = {
    kind: 'place',
    radius: token.radius,
    landmarks: [],
    constraints: [
      { kind: 'inside', rule: RULE, text: 'It must be within your deployment zone', shapes: [zone] },
      ...clearOfTerrain(state.table, 'blocking'),
    ],
  };
  return {
    piece: token.id,
    offer: {
      id: `${RULE}:${token.id}`,
      rule: RULE,
      role: 'action',
      label: 'Drop',
      piece: token.id,
      input,
      forecast: ({ point = zone.centre }) => ({ notes: [describeDrop(state, seat, point)] }),
      resolve: (game, { point = zone.centre }) => drop(game, token, seat, point),
    },
    automatically(game) {
      const carrier = best(
        inPlay(state, seat).filter(canCarry),
        ({ tokens }) => -tokens.length,
        ({ profile }) => profile.rout + profile.speed,
      );
      drop(
        game,
        token,
        seat,
        nearestSpot(input, carrier ? stanceOf(carrier).at : zone.centre, zone.width) ?? zone.centre,
      );
    },
  };
}

function undropped(state: RegimentsState, seat: Seat): Token[] {
  const carried = inPlay(state, seat).flatMap(({ tokens }) => tokens.map(({ id }) => id));
  return Object.values(state.pieces).filter(
    (piece): piece is PushToken =>
      piece.kind === 'push' && piece.owner === seat && !piece.at && !carried.includes(piece.id),
  );
}

export const tokenDrop: Implementation<'token-drop'> = ({ count, golden }) => {
  const pushTokens = (owner: Seat): Token[] =>
    Array.from({ length: count }, (_, index) => ({
      ...NEW_TOKEN,
      id: `push-${owner * count + index + 1}`,
      kind: 'push',
      name: 'Push token',
      owner,
    }));
  return {
    tokens: () => [...SEATS.flatMap(pushTokens), GOLDEN],
    drops: (state, seat) => undropped(state, seat).map((token) => dropOf(state, token, seat)),
    afterDeployment(game) {
      const token = tokenOf(game.state, GOLDEN.id);
      layToken(game, token, golden, { rule: RULE, text: say`The ${token} is placed` });
    },
  };
};
