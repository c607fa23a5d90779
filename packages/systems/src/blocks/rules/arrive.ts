import {
  baseOf,
  button,
  type Command,
  isDiceDown,
  nearestTo,
  type Piece,
  type PieceId,
  REFEREE,
  type Seat,
  say,
} from '@sandtable/engine';
import { distanceTo, inches, type Point, type Shape } from '@sandtable/geometry';
import { hitsIn, judged } from '../../common/dice.ts';
import { lazy } from '../../common/lazy.ts';
import { doNothing, passOver } from '../../common/offers.ts';
import { byId } from '../../common/pieces.ts';
import type { Arrival, Landing } from '../adapter.ts';
import { fighterOf, forceOf, reservesOf, strengthOf } from '../fighters.ts';
import {
  adapterOf,
  type Game,
  type Offer,
  question,
  roundOf,
  ruleAt,
  type Step,
  summaryOf,
  type Timed,
  termsOf,
} from '../flow.ts';
import { idOf, nameOf, theRegion } from '../params.ts';
import type { BlocksState, Fighter, Use } from '../state.ts';
import { basesOf } from '../table/contest.ts';
import { isLoose, markersIn } from '../table/marker.ts';
import { zonesOf } from '../table/outlines.ts';
import { areasOf, isIn, regionOf } from '../table/regions.ts';
import { measureOf } from '../terms.ts';
import type { BlockOf } from './definitions.ts';
import { holdsMarker } from './hold.ts';

type Rule = BlockOf<'arrive'>;

interface Arriving extends Use {
  readonly waiting: readonly PieceId[];
  /** Where all must come on together, the area that the first one took. */
  readonly area: number | null;
}

function costOf(state: BlocksState, rule: Rule, fighter: Fighter): number {
  return rule.paid ? strengthOf(state, fighter, termsOf(state).cost) : 0;
}

function canPay(state: BlocksState, rule: Rule, fighter: Fighter): boolean {
  return costOf(state, rule, fighter) <= state.progress.funds[fighter.seat];
}

/** The areas that a rule's arrivals may use. If everyone's deployment has used them all, any will do. */
export function arrivalAreas(state: BlocksState, rule: Rule, seat: Seat): Shape[] {
  const all = rule.in
    ? areasOf(state, regionOf(state, rule.in), seat)
    : zonesOf(state.table, seat).map(({ shape }) => shape);
  const unused = all.filter(
    (area) => !state.progress.deployedAt.some((point) => distanceTo(area, point) <= 0),
  );
  return rule.unused && unused.length > 0 ? unused : all;
}

function landingOf(state: BlocksState, rule: Rule, { seat, area }: Arriving): Landing {
  const areas = arrivalAreas(state, rule, seat);
  const region = rule.in ? theRegion(regionOf(state, rule.in)) : `your ${termsOf(state).zone}`;
  return {
    rule: idOf(rule),
    areas: rule.atEdge ? null : area === null ? areas : areas.slice(area, area + 1),
    place:
      area === null || areas.length === 1
        ? `${region}${rule.unused ? ' where nobody deployed' : ''}`
        : 'the same area as the others',
    fromEnemies: inches(rule.fromEnemies),
  };
}

/** The table sets a fighter down toward what there is to fight over. */
function attraction(state: BlocksState, { seat }: Fighter, { areas }: Landing): Point {
  const middle = { x: state.table.width / 2, y: state.table.depth / 2 };
  const markers = markersIn(state)
    .filter(isLoose)
    .filter((marker) => !holdsMarker(state, marker, seat));
  const home = areas?.[0]?.centre ?? zonesOf(state.table, seat)[0]?.shape.centre ?? middle;
  return (
    nearestTo(
      home,
      markers.map((marker) => baseOf(marker).centre),
    ) ?? middle
  );
}

function bringOn(
  game: Game,
  rule: Rule,
  arriving: Arriving,
  fighter: Fighter,
  arrival: Arrival<BlocksState, unknown>,
  command: Command,
): void {
  const { seat, waiting } = arriving;
  const cost = rule.from === 'reserve' ? costOf(game.state, rule, fighter) : 0;
  game.note(REFEREE, (state) => {
    delete state.progress.away[fighter.id];
    state.progress.funds[seat] -= cost;
  });
  arrival.setDown(game, command, { rule: idOf(rule), seat, text: say`${fighter} arrives` });
  const bases = basesOf(game.state, fighterOf(game.state, fighter.id));
  const taken = arrivalAreas(game.state, rule, seat).findIndex((area) => isIn(bases, area, 'wholly'));
  const area = arriving.area ?? (rule.together && taken >= 0 ? taken : null);
  game.schedule(
    placeArrivals.task({ ...arriving, area, waiting: waiting.filter((id) => id !== fighter.id) }),
  );
}

/** A side whose dice are down is still set up, but brings nobody on once play has begun. */
function bringsNobodyOn(state: BlocksState, seat: Seat): boolean {
  return isDiceDown(state, seat) && roundOf(state) > 0;
}

const placeArrivals: Step<Arriving> = question('arrive', ({ state }, arriving) => {
  const { index, seat, waiting } = arriving;
  const rule = ruleAt(state, 'arrive', index);
  const isFromReserve = rule.from === 'reserve';
  const landing = landingOf(state, rule, arriving);
  const arrivals = waiting
    .map((id) => fighterOf(state, id))
    .filter((fighter) => !fighter.at && (!isFromReserve || canPay(state, rule, fighter)))
    .map((fighter) => {
      const arrival = adapterOf(state).arrival(state, fighter, landing);
      return { fighter, arrival, suggestion: lazy(() => arrival.near(attraction(state, fighter, landing))) };
    });
  const next = arrivals.find(({ suggestion }) => suggestion());
  const focus = next ?? arrivals[0];
  if (!focus) return null;
  const byHand = arrivals.map(
    ({ fighter, arrival }): Offer => ({
      id: `arrive:${fighter.id}`,
      rule: idOf(rule),
      role: 'action',
      label: 'Arrive',
      ...(rule.paid && isFromReserve && { detail: `costs ${costOf(state, rule, fighter)}` }),
      piece: arrival.piece ?? fighter.id,
      input: arrival.input,
      resolve: (game, command) => bringOn(game, rule, arriving, fighter, arrival, command),
    }),
  );
  const forMe: Offer = button('answer', {
    id: 'place-for-me',
    rule: idOf(rule),
    label: 'Place for me',
    resolve: (game) =>
      bringOn(game, rule, arriving, focus.fighter, focus.arrival, {
        offer: '',
        ...focus.suggestion(),
      } as Command),
  });
  const stay: Offer = button('finish', {
    id: 'stay',
    rule: REFEREE,
    label: next ? 'Keep in reserve' : 'Wait in reserve',
    resolve: (game) =>
      game.emit({ rule: idOf(rule), seat, text: say`${{ side: seat }} keep ${arrivals.length} in reserve` }),
  });
  const mayStay = !next || (isFromReserve && (rule.optional || rule.paid));
  return {
    seat,
    prompt: next
      ? `${nameOf(rule)}: ${arrivals.length} to bring on`
      : `No room was found for ${focus.fighter.name}`,
    hint: ({ ClickSomewhere }) =>
      `${ClickSomewhere} ${landing.areas ? `in ${landing.place}` : 'on your own edge'} to set each down.`,
    focus: focus.arrival.piece ?? focus.fighter.id,
    offers: [...byHand, ...(next ? [forMe] : []), ...(mayStay ? [stay] : [])],
    fallback: { offer: next ? forMe.id : stay.id },
    ifDiceDown: bringsNobodyOn(state, seat) ? stay.resolve : undefined,
  };
});

/** The casualties that could come back, each as it would then be. */
function returnable(state: BlocksState, seat: Seat): (readonly [Fighter, ...Piece[]])[] {
  const { fateOf, wholeAgain } = adapterOf(state);
  return forceOf(state, seat)
    .filter(fateOf)
    .flatMap((fighter) => {
      const pieces = wholeAgain(state, fighter);
      return pieces ? [pieces] : [];
    });
}

const chooseReturn: Step<Arriving> = question('choose-return', ({ state }, arriving) => {
  const { index, seat, waiting } = arriving;
  const rule = ruleAt(state, 'arrive', index);
  const { name: currency } = measureOf(termsOf(state), termsOf(state).cost);
  const fallen = returnable(state, seat).filter(([{ id }]) => waiting.includes(id));
  const offers = fallen.map((pieces): Offer => {
    const [fighter] = pieces;
    const cost = costOf(state, rule, fighter);
    return button('answer', {
      id: `return:${fighter.id}`,
      rule: idOf(rule),
      label: fighter.name,
      ...(rule.paid && { detail: `${cost} ${currency}` }),
      unavailable: canPay(state, rule, fighter)
        ? undefined
        : { rule: idOf(rule), text: `It costs ${cost}, and you have ${state.progress.funds[seat]}` },
      resolve(game) {
        const text = say`${{ side: seat }} bring back ${fighter}${rule.paid ? `, for ${cost} ${currency}` : ''}`;
        game.emit({ rule: idOf(rule), seat, text }, (draft) => {
          Object.assign(draft.pieces, byId(pieces));
          draft.progress.funds[seat] -= cost;
          draft.progress.away[fighter.id] = 'reserve';
          for (const loss of draft.progress.losses) if (loss.piece === fighter.id) loss.isBack = true;
        });
        game.schedule(
          placeArrivals.task({ ...arriving, waiting: [fighter.id] }),
          chooseReturn.task(arriving),
        );
      },
    });
  });
  if (offers.every(({ unavailable }) => unavailable)) return null;
  return {
    seat,
    prompt: rule.paid
      ? `Bring one back? You have ${state.progress.funds[seat]} ${currency}`
      : 'Choose one to bring back',
    hint: summaryOf(state, rule),
    offers: [
      ...offers,
      ...(rule.paid || rule.optional ? [doNothing<BlocksState, unknown>('done', REFEREE, 'Not now')] : []),
    ],
    ifDiceDown: passOver,
  };
});

function candidatesOf(state: BlocksState, rule: Rule, seat: Seat): Fighter[] {
  return rule.from === 'reserve'
    ? reservesOf(state, seat)
    : returnable(state, seat).map(([fighter]) => fighter);
}

function rollsToArrive(game: Game, rule: Rule, fighter: Fighter): boolean {
  const { roll: need } = rule;
  if (!need) return true;
  const { die } = termsOf(game.state);
  const dice = judged(game.roll(1, die), (face) => face >= need);
  const isComing = hitsIn(dice) > 0;
  const text = say`${fighter} ${isComing ? 'can arrive' : 'is delayed'}`;
  game.emit({ rule: idOf(rule), seat: fighter.seat, text, roll: { sides: die, dice, need: `${need}+` } });
  return isComing;
}

/** One that was paid for, and then found no room. */
function stranded(state: BlocksState, seat: Seat): PieceId[] {
  return reservesOf(state, seat).flatMap(({ id }) =>
    state.progress.losses.some(({ piece }) => piece === id) ? id : [],
  );
}

export const arrive: Timed<'arrive'> = {
  isIdle: (state, rule, seat) => candidatesOf(state, rule, seat).length === 0,
  run(game, rule, use) {
    if (bringsNobodyOn(game.state, use.seat)) return;
    const waiting = candidatesOf(game.state, rule, use.seat).filter((fighter) =>
      rollsToArrive(game, rule, fighter),
    );
    const arriving = { ...use, waiting: waiting.map(({ id }) => id), area: null };
    if (rule.from === 'reserve') game.schedule(placeArrivals.task(arriving));
    else
      game.schedule(
        placeArrivals.task({ ...arriving, waiting: stranded(game.state, use.seat) }),
        chooseReturn.task(arriving),
      );
  },
};
