import { baseOf, type PieceId, type Seat } from '@sandtable/engine';
import {
  areApart,
  type Box,
  distance,
  inches,
  type Length,
  offsetFrom,
  type Point,
} from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { inPlay } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { leaderPoint } from '../arcs.ts';
import { engagementsOf } from '../engaged.ts';
import { hillUnder } from '../heights.ts';
import { canCarry, covers } from '../modules/carrying.ts';
import { chargeRange, speedOf } from '../orders/move-modes.ts';
import { movesBy } from '../special/lookup.ts';
import type { RegimentsState, Token, Unit } from '../state.ts';
import { blockOf, heightOf } from '../units.ts';

import { type Aims, aimsOf } from './aims.ts';
import { inspiringReach, meleeDamage, routChance, share, waverChance } from './odds.ts';
import { capturedWorth, carriedWorth, SLOW_PACE, type Stakes, stakesOf, unitWorth, WEAR } from './stakes.ts';

/** The share of a unit's worth that is lost with the turn that it wavers. */
const WAVERING = 0.25;

/** A unit at a real or an imagined place, with the values that the bot often needs of it. */
export interface PlacedUnit {
  readonly unit: Unit;
  readonly block: Box;
  readonly eye: Point;
  readonly forward: Point;
  readonly speed: Length;
  /** How far it charges. */
  readonly reach: Length;
  /** With that of any hill. */
  readonly height: number;
  readonly isOnHill: boolean;
  /** It has no At the Double. */
  readonly isSlow: boolean;
  readonly isEngaged: boolean;
  readonly inspirers: readonly PieceId[];
  /** What its tokens are worth to it, with any that it is about to pick up. */
  readonly carried: number;
  /** What they would be worth to a captor. */
  readonly worthToCaptor: number;
  /** What the scenario's blocks would take from its side, or give the enemy, if it were routed. */
  readonly stake: number;
  /** The average damage of the charges that have been made on it. */
  readonly incoming: number;
  /** The chance that it survives those charges. */
  readonly stands: number;
}

type Leader = Pick<PlacedUnit, 'unit' | 'block'> & { readonly reach: Length };

/** A position, surveyed once for all the moves that are weighed in it. */
export interface Field extends Stakes {
  readonly aims: Aims | undefined;
  readonly placedUnits: readonly PlacedUnit[];
  /** The Inspiring units of both sides. */
  readonly leaders: readonly Leader[];
  readonly sides: readonly [readonly PlacedUnit[], readonly PlacedUnit[]];
  /** The loose tokens that nobody stands on, each with the unit of either side that would get there first. */
  readonly tokenRaces: readonly { readonly token: Token; readonly runner: PieceId }[];
}

function placedUnitOf(
  stakes: Stakes & Pick<Field, 'aims'>,
  unit: Unit,
  leaders: readonly Leader[],
  incoming = 0,
): PlacedUnit {
  const block = blockOf(unit);
  const speed = inches(speedOf(stakes, unit));
  const isSlow = !!movesBy(stakes.state, unit, 'never-doubles');
  const hill = hillUnder(stakes.state, unit);
  const tokens = [...unit.tokens, ...stakes.loose.filter((token) => canCarry(unit) && covers(block, token))];
  const inspirers = leaders
    .filter((friend) => friend.unit.seat === unit.seat)
    .filter((friend) => friend.unit.id === unit.id || !areApart(friend.block, block, friend.reach))
    .map((friend) => friend.unit.id);
  return {
    unit,
    block,
    eye: leaderPoint(unit),
    forward: offsetFrom(unit.facing, 1),
    speed,
    reach: chargeRange(stakes, unit),
    height: heightOf(unit) + (hill ?? 0),
    isOnHill: hill !== undefined,
    isSlow,
    isEngaged: engagementsOf(stakes.state, unit).length > 0,
    inspirers,
    carried: carriedWorth(stakes, unit.seat, tokens, block, isSlow ? SLOW_PACE * speed : speed),
    worthToCaptor: capturedWorth(stakes, unit.seat, tokens, block),
    stake: stakes.aims?.stakes.get(unit.id) ?? 0,
    incoming,
    stands: 1 - routChance(unit, incoming, inspirers.length > 0),
  };
}

export function fieldOf(state: RegimentsState): Field {
  const units = inPlay(state);
  const plain = stakesOf(state);
  const stakes = { aims: aimsOf(plain, units), ...plain };
  const leaders = units
    .map((unit) => ({ unit, block: blockOf(unit), reach: inspiringReach(state, unit) }))
    .filter(({ reach }) => reach > 0);
  const incoming = (target: Unit): number =>
    sum(units, (unit) =>
      unit.charge?.target === target.id
        ? meleeDamage(state, unit, target, unit.charge.face, unit.charge.hindered, unit.charge.downhill)
        : 0,
    );
  const placedUnits = units.map((unit) => placedUnitOf(stakes, unit, leaders, incoming(unit)));
  const sideOf = (seat: Seat): PlacedUnit[] => placedUnits.filter(({ unit }) => unit.seat === seat);
  const sides = [sideOf(0), sideOf(1)] as const;
  const tokenRaces = stakes.loose
    .filter((token) => !placedUnits.some(({ unit, block }) => canCarry(unit) && covers(block, token)))
    .flatMap((token) =>
      sides.flatMap((side) => {
        const runner = best(
          side.filter(({ unit }) => canCarry(unit) && !unit.charge),
          ({ eye, speed }) => -distance(eye, baseOf(token).centre) / speed,
        );
        return runner ? { token, runner: runner.unit.id } : [];
      }),
    );
  return { placedUnits, leaders, sides, tokenRaces, ...stakes };
}

/** A unit, changed or not, while all the rest stay as they are. */
export function placedUnitIn(field: Field, unit: Unit): PlacedUnit {
  return placedUnitOf(field, unit, field.leaders);
}

/** What an attack of this average damage can be expected to cost a unit's side. Tokens that are only dropped may be got back. */
export function harm(stakes: Stakes, target: PlacedUnit, damage: number, captures: boolean): number {
  const { unit, inspirers, carried, worthToCaptor, stake } = target;
  const worth = unitWorth(stakes, unit);
  const rout = routChance(unit, damage, inspirers.length > 0);
  const waver = waverChance(stakes.state, unit, damage) - rout;
  const wear = WEAR * share(damage / unit.profile.rout);
  const tokens = captures ? carried + worthToCaptor : carried / 2;
  return (rout + (1 - rout) * wear) * (worth + tokens + stake) + waver * WAVERING * worth;
}
