import {
  button,
  type Inside,
  nearestSpot,
  opponent,
  type PlaceInput,
  REFEREE,
  type Seat,
  say,
  update,
} from '@sandtable/engine';
import { inches, type Point, pointInside } from '@sandtable/geometry';
import { isAway } from '../../blocks/loaded.ts';
import { deploymentOrder } from '../../blocks/rules/deployment.ts';
import { offersByPiece } from '../../common/offers.ts';
import { inPlay, piecesOf } from '../../common/pieces.ts';
import { type Game, type Implementation, type Offer, question, type Situation, type Step } from '../flow.ts';
import { clearOfBase, clearOfTallTerrain, onTable } from '../ground.ts';
import { isChampion, setupAreas } from '../pieces.ts';
import type { Model, SkirmishState } from '../state.ts';

const RULE = 'deploy';

function deployment({ state, modules }: Situation, model: Model): PlaceInput {
  const shapes = setupAreas(state, model.seat).map(({ shape }) => shape);
  const others = inPlay(state).filter(({ id }) => id !== model.id);
  const inArea: Inside = {
    kind: 'inside',
    rule: RULE,
    text: 'It must be wholly within your Setup Area',
    shapes,
  };
  const open = [
    ...modules.flatMap((module) => module.deploymentConstraints?.(state, model) ?? []),
    ...(state.blocks || shapes.some(({ kind }) => kind === 'circle') ? [onTable(state)] : []),
    ...clearOfTallTerrain(state),
    ...others.map(clearOfBase),
  ];
  const limits = modules.at(-1)?.deploymentLimits?.(state, model, inArea, open) ?? [inArea];
  return { kind: 'place', radius: model.radius, landmarks: [], constraints: [...limits, ...open] };
}

function championsFirst(state: SkirmishState, seat: Seat): Model[] {
  return piecesOf(state, seat)
    .filter((model) => !isAway(state, model))
    .sort((a, b) => Number(isChampion(b)) - Number(isChampion(a)));
}

function setDown(game: Game, model: Model, point: Point | null): void {
  game.note(RULE, update(model, { at: point && { x: point.x, y: point.y } }));
}

/** A loose line along the front of each Setup Area, from the middle outward, with the Champions in the middle. */
function placeInLine(state: SkirmishState, model: Model, index: number): Point {
  const areas = setupAreas(state, model.seat);
  const area = areas[index % areas.length];
  const place = Math.floor(index / areas.length);
  const outward = Math.ceil(place / 2) * (place % 2 === 0 ? 1 : -1);
  const stagger = inches(Math.abs(outward) % 2 === 0 ? 1.5 : -1.5);
  const wish = { x: state.table.width / 2 + stagger, y: state.table.depth / 2 + outward * inches(2.25) };
  return area ? pointInside(area.shape, wish, model.radius + inches(outward % 2 === 0 ? 0.05 : 1)) : wish;
}

/** Sets down each model that is waiting, as near to its `wish` as it can be. False if the room runs out. */
function deployNear(game: Game, seat: Seat, wish: typeof placeInLine): boolean {
  const { width, depth } = game.state.table;
  for (const [index, model] of championsFirst(game.state, seat).entries()) {
    if (model.at) continue;
    const spot = nearestSpot(deployment(game, model), wish(game.state, model, index), width + depth);
    if (!spot) return false;
    setDown(game, model, spot);
  }
  return true;
}

function deployTheRest(game: Game, seat: Seat): void {
  if (deployNear(game, seat, placeInLine)) return;
  // The crew is spread too thin for another base to fit, so it starts again, packed from one corner.
  for (const model of inPlay(game.state, seat)) setDown(game, model, null);
  if (!deployNear(game, seat, () => ({ x: 0, y: 0 })))
    throw new Error('The Setup Area is too small for the crew');
}

const deployStep: Step<{ seat: Seat }> = question('deploy', (situation, { seat }) => {
  const crew = championsFirst(situation.state, seat);
  const next = crew.find(({ at }) => !at);
  const again = deployStep.task({ seat });
  // Where the crews alternate, each model is set down for good.
  const { alternates } = deploymentOrder(situation.state, { alternates: false, first: seat });
  if (alternates && !next) return null;
  const afterOne = alternates ? [deployStep.task({ seat: opponent(seat) }), again] : [again];
  const movable = crew.filter(({ at }) => !alternates || !at);
  const placings = offersByPiece(movable, (model): Offer => {
    const input = deployment(situation, model);
    const nowhere = input.constraints.find((limit) => limit.kind === 'inside' && limit.shapes.length === 0);
    return {
      id: `deploy:${model.id}`,
      rule: RULE,
      role: 'action',
      label: 'Deploy',
      piece: model.id,
      input,
      unavailable: nowhere && { rule: nowhere.rule, text: nowhere.text },
      resolve(game, { point }) {
        setDown(game, model, point ?? null);
        game.schedule(...afterOne);
      },
    };
  });
  const placeForMe: Offer = button('answer', {
    id: 'place-for-me',
    rule: RULE,
    label: 'Place for me',
    delegates: 'all',
    resolve(game) {
      deployTheRest(game, seat);
      game.schedule(again);
    },
  });
  const ready: Offer = button('answer', {
    id: 'ready',
    rule: REFEREE,
    label: 'Ready',
    resolve: (game) => game.emit({ rule: RULE, seat, text: say`${{ side: seat }} have deployed` }),
  });
  const last = next ? placeForMe : ready;
  return {
    seat,
    prompt: next ? 'Deploy your crew' : 'Check your deployment',
    hint: next
      ? ({ ClickSomewhere }) => `${ClickSomewhere} in your Setup Area to set each model down.`
      : ({ Drag }) => `${Drag} any model to adjust it, then choose Ready.`,
    ...(next && { focus: next.id }),
    offers: [placings, last],
  };
});

export const deploy: Implementation<'deploy'> = ({ side }) => ({ setUp: deployStep.task({ seat: side }) });
