import {
  type Allowance,
  baseOf,
  type Clear,
  type Constraint,
  type Forecast,
  type Landmark,
  lineJoining,
  type Mark,
  type PathInput,
  type Report,
  update,
} from '@sandtable/engine';
import { formatInches, INCH, inches, type Length, type Route, routeEnd } from '@sandtable/geometry';
import type { Marker } from '../blocks/table/marker.ts';
import { lowest } from '../common/best.ts';
import { clearOfPiece } from '../common/ground.ts';
import { lazy } from '../common/lazy.ts';
import { between, enemiesOf, friendsOf, supposing } from '../common/pieces.ts';
import { scorePreviewOf } from '../common/score-preview.ts';
import { RUMMAGE_REACH } from './actions/rummage.ts';
import { rangedWeapons, weaponSpent } from './attack/weapons.ts';
import type { Game, Situation } from './flow.ts';
import { clearOfBase, clearOfTallTerrain, onTable } from './ground.ts';
import { isChampion, modelOf, tokens } from './pieces.ts';
import { engagedWith, isEngaged } from './position.ts';
import { isVisible } from './sight.ts';
import { ruleWith } from './special/in-force.ts';
import type { Model, SkirmishState, Token } from './state.ts';

function keepAway(model: Model, enemy: Model): Clear {
  const now = between(model, enemy);
  const isClear = now > INCH;
  const text = isClear
    ? `it must touch ${enemy.name} or stay more than 1″ off`
    : `it may go no nearer to ${enemy.name} without touching it`;
  return clearOfPiece(enemy, 'keep-away', text, {
    distance: isClear ? INCH : Math.floor(now),
    exclusive: isClear || undefined,
    throughout: true,
    unlessTouching: true,
  });
}

function notThrough(enemy: Model): Clear {
  return clearOfPiece(enemy, 'bases', `It cannot move through ${enemy.name}`, { throughout: true });
}

export function moveConstraints(state: SkirmishState, model: Model): Constraint[] {
  const enemies = enemiesOf(state, model);
  const flies = !!ruleWith(model, 'flies');
  return [
    onTable(state),
    ...(flies
      ? clearOfTallTerrain(state).map(({ throughout: _, ...atTheEnd }) => atTheEnd)
      : clearOfTallTerrain(state)),
    ...friendsOf(state, model).map(clearOfBase),
    ...enemies.map(notThrough),
    ...enemies.filter((enemy) => !flies && !isEngaged(state, enemy)).map((enemy) => keepAway(model, enemy)),
  ];
}

/** The Range of the model's longest weapon that picks a target; 0 with none. */
function longestRange(model: Model): Length {
  const aimed = rangedWeapons(model).filter((weapon) => !weapon.traits.area && !weaponSpent(model, weapon));
  return inches(Math.max(0, ...aimed.map(({ range }) => range)));
}

/** Only the nearest enemies: a ring round every one would leave no ground that does not snap. */
function rangeLandmarks(state: SkirmishState, model: Model): Landmark[] {
  const range = longestRange(model);
  const beyond = enemiesOf(state, model).filter((enemy) => range > 0 && between(model, enemy) > range);
  const nearest = lowest(beyond, 3, (enemy) => between(model, enemy));
  return nearest.map((enemy) => ({ rule: 'unlucky', shape: baseOf(enemy), distance: range }));
}

/** The friends that a perk makes it worth standing by. */
function friendLandmarks(state: SkirmishState, model: Model): Landmark[] {
  const [follows, heals] = [ruleWith(model, 'followsChampions'), ruleWith(model, 'patchUp')];
  if (!follows && !heals) return [];
  return friendsOf(state, model).flatMap((friend) => [
    ...(follows && isChampion(friend) ? [{ rule: follows.rule, shape: baseOf(friend), distance: 0 }] : []),
    ...(heals && friend.harm > 0
      ? [{ rule: heals.rule, shape: baseOf(friend), distance: inches(heals.value.reach) }]
      : []),
  ]);
}

function moveLandmarks({ state, modules }: Situation, model: Model): Landmark[] {
  return [
    ...enemiesOf(state, model).map((enemy) => ({ rule: 'engaged', shape: baseOf(enemy), distance: 0 })),
    ...tokens(state, 'search').map((token) => ({
      rule: 'rummage',
      shape: baseOf(token),
      distance: RUMMAGE_REACH,
    })),
    ...rangeLandmarks(state, model),
    ...friendLandmarks(state, model),
    ...modules.flatMap((module) => module.landmarks?.(state, model) ?? []),
  ];
}

/** What every move of a model obeys, and whatever `further` this one does. */
export function moveInput(
  situation: Situation,
  model: Model,
  allowances: readonly [Allowance, ...Allowance[]],
  further: () => readonly Constraint[] = () => [],
): PathInput {
  const constraints = lazy(() => [...further(), ...moveConstraints(situation.state, model)]);
  const landmarks = lazy(() => moveLandmarks(situation, model));
  return {
    kind: 'path',
    from: baseOf(model).centre,
    radius: model.radius,
    allowances,
    get constraints(): Constraint[] {
      return constraints();
    },
    get landmarks(): Landmark[] {
      return landmarks();
    },
  };
}

/** Takes a model along a route, with what it carries. Alone, it is for one that is moved against its will. */
export function shiftModel(game: Game, model: Model, route: Route, report: Report): Model {
  const at = routeEnd(route);
  game.emit(
    { ...report, seat: model.seat, show: { kind: 'travel', piece: model.id, route } },
    update(model, { at: { x: at.x, y: at.y } }),
  );
  const moved = modelOf(game.state, model.id);
  for (const module of game.modules) module.onMoved?.(game, moved, route);
  return moved;
}

export function moveModel(game: Game, model: Model, route: Route, report: Report): void {
  const moved = shiftModel(game, model, route, report);
  game.schedule(...game.modules.flatMap((module) => module.afterMove?.(moved) ?? []));
}

function sightLines(state: SkirmishState, model: Model): Mark[] {
  const seen = enemiesOf(state, model)
    .filter((enemy) => isVisible(state, model, enemy))
    .sort((a, b) => between(model, a) - between(model, b));
  return seen.map((enemy, index) => {
    const distance = between(model, enemy);
    const isInRange = distance <= longestRange(model);
    // Close up, a label would only cover the models.
    const label =
      index === 0 &&
      distance > inches(3) &&
      `${isInRange ? 'in Range' : 'in sight'} · ${formatInches(distance)}`;
    return { ...lineJoining(model, enemy, isInRange ? 'good' : 'plain'), ...(label && { label }) };
  });
}

/** Who the model would see or touch, and how the scoring would stand. `carried` has moved with it. */
export function forecastMove(
  situation: Situation,
  model: Model,
  route: Route,
  carried: (Token | Marker)[] = [],
): Forecast {
  const moved = { ...model, at: routeEnd(route) };
  const state = supposing(situation.state, moved, ...carried);
  const engaged = engagedWith(state, moved);
  const ghosts = carried.map((token): Mark => {
    return { kind: 'ghost', tone: 'plain', piece: token.id, at: baseOf(token).centre };
  });
  return {
    marks: [...ghosts, ...(engaged.length > 0 ? [] : sightLines(state, moved))],
    notes: [
      ...engaged.map((enemy) => `Engages ${enemy.name}`),
      ...situation.modules.flatMap((module) => module.forecastMove?.(state, moved, route) ?? []),
    ],
    scorePreview: scorePreviewOf({ state, modules: situation.modules }),
  };
}
