// The limits that a `deployment` block puts on where a model deploys.
import {
  baseOf,
  type Clear,
  type Constraint,
  count,
  type Inside,
  nearestSpot,
  type Reason,
  type RuleId,
  tableShape,
} from '@sandtable/engine';
import {
  circle,
  formatInches,
  INCH,
  inches,
  type Length,
  type Shape,
  whollyInside,
} from '@sandtable/geometry';
import { rulesOf } from '../../blocks/flow.ts';
import { isAway } from '../../blocks/loaded.ts';
import { idOf } from '../../blocks/params.ts';
import type { BlockOf } from '../../blocks/rules/definitions.ts';
import { belongsTo } from '../../blocks/scope.ts';
import type { BlocksState } from '../../blocks/state.ts';
import { looseMarkers } from '../../blocks/table/markers.ts';
import { inOneOf } from '../../blocks/table/spacing.ts';
import { clearOfPiece } from '../../common/ground.ts';
import { enemiesOf, friendsOf, piecesOf } from '../../common/pieces.ts';
import { isChampion, setupAreas } from '../pieces.ts';
import { controlArea } from '../position.ts';
import type { Model, SkirmishState } from '../state.ts';

type Rule = BlockOf<'deployment'>;

function nowhere(rule: Rule, text: string): Inside {
  return { kind: 'inside', rule: idOf(rule), text, shapes: [] };
}

function inControlAreas(state: SkirmishState, model: Model, rule: Rule): Inside {
  const reach = (champion: Model): Shape =>
    circle(baseOf(champion).centre, champion.radius + controlArea(state, champion));
  const areas = friendsOf(state, model).filter(isChampion).map(reach);
  return inOneOf(areas, 'partly', model.radius, {
    rule: idOf(rule),
    text: 'It must be in a Champion’s Control Area',
  });
}

/** Champions are not moved once a Grunt depends on where they stand. */
function orderProblem(state: SkirmishState, model: Model, rule: Rule): Inside | undefined {
  const crew = piecesOf(state, model.seat).filter((each) => !isAway(state, each));
  if (!isChampion(model))
    return crew.some((each) => isChampion(each) && !each.at)
      ? nowhere(rule, 'Your Champions deploy first')
      : undefined;
  const isFollowed = model.at && crew.some((each) => !isChampion(each) && each.at);
  return isFollowed
    ? nowhere(rule, 'Grunts have deployed round your Champions. Undo to move one')
    : undefined;
}

function limitsOf(state: SkirmishState, model: Model, rule: Rule): Inside[] {
  const { mostZones = Infinity, within } = rule;
  const reason = (text: string): Reason => ({ rule: idOf(rule), text });
  const used = setupAreas(state, model.seat).filter(({ shape }) =>
    friendsOf(state, model).some((friend) => whollyInside(baseOf(friend), shape)),
  );
  const nearMarkers = looseMarkers(state, rule, model.seat).map((marker) =>
    circle(baseOf(marker).centre, marker.radius + inches(within ?? 0)),
  );
  return [
    ...(used.length >= mostZones
      ? [
          inOneOf(
            used.map(({ shape }) => shape),
            'wholly',
            model.radius,
            reason(`Your crew may use only ${count(mostZones, 'Setup Area')}`),
          ),
        ]
      : []),
    ...(within === undefined
      ? []
      : [inOneOf(nearMarkers, 'partly', model.radius, reason(`It must be within ${within}″ of a marker`))]),
  ];
}

/** `inArea` is the usual limit and `open` the rest. A model that has no room under a block's limits has only those. */
export function deploymentLimits(
  state: SkirmishState,
  model: Model,
  inArea: Inside,
  open: readonly Constraint[],
): Constraint[] {
  const seen = state as unknown as BlocksState;
  const rules = rulesOf(seen, 'deployment').filter((rule) => belongsTo(seen, rule, model.seat));
  const leading = rules.find(({ nearLeaders }) => nearLeaders);
  const outOfOrder = leading && orderProblem(state, model, leading);
  if (outOfOrder) return [outOfOrder];
  const own = [
    leading && !isChampion(model) ? inControlAreas(state, model, leading) : inArea,
    ...rules.flatMap((rule) => limitsOf(state, model, rule)),
    ...awayFromEnemies(state, model, 'deploy', INCH),
  ];
  const { table } = state;
  const hasRoom = nearestSpot(
    { radius: model.radius, constraints: [...own, ...open] },
    model.at ?? tableShape(table).centre,
    table.width,
  );
  return hasRoom ? own : [inArea];
}

export function awayFromEnemies(state: SkirmishState, model: Model, rule: RuleId, distance: Length): Clear[] {
  return enemiesOf(state, model).map((enemy) =>
    clearOfPiece(enemy, rule, `it must be more than ${formatInches(distance)} from ${enemy.name}`, {
      distance,
      exclusive: true,
    }),
  );
}
