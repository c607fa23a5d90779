import {
  baseOf,
  type Command,
  type PathInput,
  REFEREE,
  routeOf,
  type Seat,
  say,
  type Zone,
} from '@sandtable/engine';
import { circle, formatInches, gap, inches, type Point, routeEnd, routeLength } from '@sandtable/geometry';
import { feats } from '../../common/feats.ts';
import { restingPlace } from '../../common/ground.ts';
import { outlookOf } from '../../common/outlook.ts';
import { supposing } from '../../common/pieces.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';
import type { Module, Offer, Situation } from '../flow.ts';
import { onTable } from '../ground.ts';
import { editToken, tokens } from '../pieces.ts';
import { ployBarred, usePloy } from '../stash.ts';
import type { SkirmishState, Token } from '../state.ts';

const RULE = 'lasso';

/** The Setup Area that a drag names, by ending nearer to it. */
function areaNeared(state: SkirmishState, herd: Token, to: Point): Zone | undefined {
  const distance = (at: Point, zone: Zone): number => Math.max(0, gap(circle(at, herd.radius), zone.shape));
  return state.table.zones.find((zone) => distance(to, zone) < distance(baseOf(herd).centre, zone));
}

function lassoOffer({ state, modules }: Situation, seat: Seat, herd: Token, distance: number): Offer {
  const input: PathInput = {
    kind: 'path',
    from: baseOf(herd).centre,
    radius: herd.radius,
    allowances: [{ rule: RULE, name: 'Lasso', length: inches(distance) }],
    constraints: [onTable(state)],
    landmarks: [],
  };
  const endOf = (command: Command): Point => routeEnd(routeOf(input, command));
  return {
    id: `${RULE}:${herd.id}`,
    rule: RULE,
    role: 'extra',
    label: 'Lasso',
    detail: 'Ploy',
    hint: `Drag a herd up to ${distance}″ toward either Setup Area.`,
    piece: herd.id,
    input,
    unavailable: ployBarred(state, seat, RULE),
    check: (command) =>
      areaNeared(state, herd, endOf(command))
        ? undefined
        : { rule: RULE, text: 'The herd must end nearer to a Setup Area', pieces: [herd.id] },
    forecast(command) {
      const at = restingPlace(state.table, 'tall', endOf(command));
      return {
        marks: [{ kind: 'ghost', tone: 'plain', piece: herd.id, at }],
        outlook: outlookOf({ state: supposing(state, { ...herd, at }), modules }),
      };
    },
    resolve(game, command) {
      const route = routeOf(input, command);
      const at = restingPlace(state.table, 'tall', routeEnd(route));
      const toward = areaNeared(state, herd, routeEnd(route))?.name ?? '';
      const text = say`${{ side: seat }} Lasso the ${herd} ${formatInches(routeLength(route))} toward the ${toward}`;
      usePloy(game, seat, RULE, text);
      game.emit(
        {
          rule: REFEREE,
          show: { kind: 'travel', piece: herd.id, route: [...route, at] },
          feats: feats({ seat }, { 'Herds lassoed': 1 }),
        },
        (draft) => {
          editToken(draft, herd.id).at = at;
        },
      );
    },
  };
}

export function lasso({ distance }: ParamsOf<typeof RULE>): Module {
  return {
    ploys: (situation, seat) =>
      tokens(situation.state, 'herd').map((herd) => lassoOffer(situation, seat, herd, distance)),
  };
}
