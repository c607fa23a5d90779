// Brings a set of markers into the game.

import {
  baseOf,
  hasSpot,
  nearestSpot,
  opponent,
  type PlaceInput,
  REFEREE,
  SEATS,
  type Seat,
  say,
  update,
} from '@sandtable/engine';
import { distanceTo, type Point } from '@sandtable/geometry';
import { byId } from '../../common/pieces.ts';
import { placeToken, shrinkSpacing } from '../../common/placing.ts';
import { rollOff } from '../../common/roll-off.ts';
import { rollAmount } from '../amounts.ts';
import { type Game, question, rulesOf, type Step, setOf, step, termsOf } from '../flow.ts';
import {
  coversSet,
  handOf,
  type MarkerSet,
  placersOf,
  regionName,
  type Scope,
  spotsOf,
  type WhichMarkers,
} from '../params.ts';
import { outcomesOf } from '../rules/action.ts';
import type { BlocksState } from '../state.ts';
import type { Side } from '../terms.ts';
import { deal, describeValue } from './face-down.ts';
import { isLoose, type Marker, markersIn, markersOfSet } from './marker.ts';
import { removeMarker } from './markers.ts';
import { shapesOf } from './outlines.ts';
import { placementOf } from './placement.ts';
import { regionOf, seatOf } from './regions.ts';

interface Placing {
  readonly set: string;
  readonly seat: Seat;
}

function ofSet(state: BlocksState, set: string): Marker[] {
  return markersIn(state).filter((marker) => marker.set === set);
}

/** The markers that a seat could place next: any of its face-down hand, or else the next of the set. */
function inHand(state: BlocksState, { set, seat }: Placing): Marker[] {
  const left = ofSet(state, set).filter(({ at, gone }) => !at && !gone);
  return setOf(state, set).faceDown ? left.filter(({ owner }) => owner === seat) : left.slice(0, 1);
}

function inputFor(state: BlocksState, { set, seat }: Placing, slack: number): PlaceInput {
  const others = markersIn(state).filter(isLoose).map(baseOf);
  return placementOf(state, termsOf(state), setOf(state, set), { seat, others, slack });
}

/** Steps round the table by two irrational shares, so that the suggestions are well spread. */
function suggestedSpot(state: BlocksState, input: PlaceInput): Point | null {
  const { width, depth } = state.table;
  const number = markersIn(state).filter(({ at }) => at).length;
  const wish = { x: width * ((0.3 + number * 0.382) % 1), y: depth * ((0.4 + number * 0.245) % 1) };
  return nearestSpot(input, wish, width + depth);
}

/** A marker is shown as someone's only where a rule cares whose it is. */
function isOwned({ rules }: BlocksState, set: MarkerSet): boolean {
  const selections = rules.flatMap((rule): WhichMarkers[] => [
    rule as WhichMarkers,
    (rule as Scope).onlyIf ?? {},
    (rule as Scope).unless ?? {},
  ]);
  const asksWhose = (each: WhichMarkers): boolean =>
    coversSet(each, set.id) && (each.which ?? []).some((word) => word === 'own' || word === 'enemy');
  return set.enemyValue !== undefined || selections.some(asksWhose);
}

function place(game: Game, marker: Marker, seat: Seat, at: Point): void {
  const set = setOf(game.state, marker.set);
  const all = ofSet(game.state, set.id);
  const first = all.findIndex(({ id }) => id === marker.id);
  const owner = marker.owner ?? (isOwned(game.state, set) ? seat : null);
  const text = say`${{ side: seat }} place ${marker.name}${marker.faceDown ? ' face down' : ''}`;
  for (const each of all.slice(first, first + set.pile))
    game.emit({ rule: set.id, seat, ...(each.id === marker.id && { text }) }, update(each, { at, owner }));
}

const placeMarker: Step<Placing & { slack: number }> = question('place-marker', ({ state }, placing) => {
  const { seat, slack } = placing;
  const set = setOf(state, placing.set);
  const hand = inHand(state, placing);
  const [next] = hand;
  if (!next) return null;
  const input = inputFor(state, placing, slack);
  const region = set.in === undefined ? undefined : regionOf(state, set.in);
  const where = region
    ? `${region.shape === 'line' ? 'on' : 'in'} the ${regionName(region)}`
    : 'anywhere that is not shaded';
  const placed = ofSet(state, set.id).filter(({ at, gone }) => at || gone).length / set.pile;
  const questions = hand.map((marker) =>
    placeToken<BlocksState, unknown>({
      id: hand.length > 1 ? `place:${marker.id}` : 'place',
      seat,
      prompt: `Place ${set.decoys ? 'marker' : set.name} ${placed + 1} of ${spotsOf(set)}${set.faceDown ? ', face down' : ''}`,
      hint: ({ ClickSomewhere }) =>
        `${ClickSomewhere} ${where}.${hand.length > 1 && next.faceDown?.knownTo === seat ? ' Pick which from this bar: only you can see what each is.' : ''}`,
      rule: set.id,
      focus: marker.id,
      input,
      suggest: () => suggestedSpot(state, input),
      place: (game, at) => place(game, marker, seat, at),
    }),
  );
  const byHand = questions.flatMap(({ offers: [offer] }, index) => {
    const value = hand[index]?.faceDown?.value;
    return offer ? { ...offer, ...(value !== undefined && { detail: describeValue(set, value) }) } : [];
  });
  const [first] = questions;
  return first ? { ...first, offers: [...byHand, ...first.offers.slice(1)] } : null;
});

const nextMarker: Step<Placing> = step('next-marker', (game, placing) => {
  const set = setOf(game.state, placing.set);
  const [marker] = inHand(game.state, placing);
  if (!marker) return;
  const widest = Math.ceil(Math.max(set.apart, set.fromTerrain));
  const hasRoom = (slack: number): boolean => hasSpot(inputFor(game.state, placing, slack), game.state.table);
  if (hasRoom(widest)) {
    const slack = shrinkSpacing(game, { rule: set.id, token: marker.name, widest }, hasRoom);
    game.schedule(placeMarker.task({ ...placing, slack }));
  } else {
    removeMarker(game, marker, null, {
      rule: set.id,
      text: say`There is no room for ${marker}, so it is left out`,
    });
  }
  game.schedule(nextMarker.task({ ...placing, seat: set.placedBy ? placing.seat : opponent(placing.seat) }));
});

function ownerOf(state: BlocksState, marker: Marker, owner: Side | 'half'): Seat | null {
  if (owner !== 'half') return seatOf(state, owner);
  const isInHalf = (seat: Seat): boolean =>
    shapesOf(state.table, { shape: 'half', edge: 'own' }, seat).some(
      (half) => !!marker.at && distanceTo(half, marker.at) < 0,
    );
  return SEATS.find(isInHalf) ?? null;
}

/** What waits until every marker of a set is down: its home, its owner, and a value that is rolled. */
const finishSet: Step<string> = step('finish-markers', (game, id) => {
  const { owner, value } = setOf(game.state, id);
  const canReturn = rulesOf(game.state, 'action').some(
    (rule) => coversSet(rule, id) && outcomesOf(rule).some(({ does }) => does.includes('return')),
  );
  for (const marker of ofSet(game.state, id).filter(isLoose)) {
    if (canReturn) game.note(REFEREE, update(marker, { home: baseOf(marker).centre }));
    if (owner) game.note(REFEREE, update(marker, { owner: ownerOf(game.state, marker, owner) }));
    if (typeof value === 'number' || value === 'blank' || marker.faceDown) continue;
    const { total, report } = rollAmount(game, value);
    game.emit(
      { rule: id, text: say`${marker} is worth ${total}`, ...report },
      update(marker, { value: total }),
    );
  }
});

function starterOf(game: Game, { at, placedBy, first }: MarkerSet): Seat {
  if (at) return 0;
  if (placedBy) return seatOf(game.state, placedBy);
  const { die, rollOffWinner } = termsOf(game.state);
  return first === 'roll-off' ? rollOff(game, die, rollOffWinner) : seatOf(game.state, first);
}

function dealHands(game: Game, set: MarkerSet, starter: Seat): void {
  const { faceDown } = set;
  if (!faceDown) return;
  const { length } = handOf(set);
  for (const [turn, seat] of [starter, opponent(starter)].slice(0, placersOf(set)).entries()) {
    const markers = ofSet(game.state, set.id).slice(turn * length, (turn + 1) * length);
    if (!set.at) for (const marker of markers) game.note(REFEREE, update(marker, { owner: seat }));
    const knownTo =
      faceDown === 'placer' ? seat : faceDown === 'nobody' ? null : seatOf(game.state, faceDown);
    // Named for who sees it, so that after a takeback nobody is dealt a shuffle that the other has seen.
    deal(game, markers, set, `${set.id} ${seat} ${knownTo ?? 'unseen'}`, knownTo);
  }
}

export const layMarkers: Step<string> = step('lay-markers', (game, id) => {
  const set = setOf(game.state, id);
  const seat = starterOf(game, set);
  if (!set.at) {
    const markers = byId(markersOfSet(game.state.blocks.markers, set));
    game.note(REFEREE, (state) => {
      Object.assign(state.pieces, markers);
    });
    game.schedule(nextMarker.task({ set: id, seat }));
  }
  dealHands(game, set, seat);
  game.schedule(finishSet.task(id));
});
