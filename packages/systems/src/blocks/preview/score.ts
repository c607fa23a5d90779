// The score if the game ended now.
import { count, opponent, type ScorePreview, SEATS, type Seat, scoreOf } from '@sandtable/engine';
import { sum } from '../../common/sum.ts';
import { signed } from '../amounts.ts';
import { roundOf, rulesOf, termsOf } from '../flow.ts';
import { regionName, type Tally } from '../params.ts';
import type { BlockOf } from '../rules/definitions.ts';
import { dueTo, limited } from '../rules/score.ts';
import { strengthLeft, victoryOf, winnerWith } from '../rules/victory.ts';
import { isStillToRun } from '../scope.ts';
import type { BlocksState } from '../state.ts';
import { markersIn } from '../table/marker.ts';
import { regionOf } from '../table/regions.ts';
import { measureOf } from '../terms.ts';

type Rule = BlockOf<'score'>;
type Line = ScorePreview['lines'][number];

function numeral(points: number): string {
  return signed(points).replace('+', '');
}

function isPending({ when }: Rule): boolean {
  return when === 'game-end' || when === 'round-end';
}

/** What is scored as this round and the game end. Dice that are still to be rolled count for nothing. */
function pending(state: BlocksState, rule: Rule, seat: Seat): { points: number; dice: string[] } {
  const isScored = rule.when === 'round-end' && roundOf(state) > 0 && !isStillToRun(state, rule, seat);
  const due = isPending(rule) && !isScored ? dueTo(state, rule, seat) : [];
  return {
    points: limited(
      rule,
      sum(due, ({ points }) => (typeof points === 'number' ? points : 0)),
      0,
    ),
    dice: due.flatMap(({ points }) => (typeof points === 'string' ? points : [])),
  };
}

const NEAR = { own: 'with a friend near', enemy: 'with an enemy near', nobody: 'with nobody near' };

function captionOf(state: BlocksState, rule: Rule): string {
  if (rule.name) return rule.name;
  const { region, by, within, near, which } = rule;
  const place = region && regionName(regionOf(state, region));
  const captions: Record<Tally['for'], string> = {
    held: place ? 'ground held' : 'markers held',
    carried: 'markers carried',
    taken: 'markers taken',
    markers: which?.includes('face-down')
      ? 'face-down markers'
      : `markers ${near ? NEAR[near] : place ? `in the ${place}` : 'left'}`,
    strength: `${measureOf(termsOf(state), by).name} ${place ? `in the ${place}` : within === undefined ? 'left' : 'at markers'}`,
    casualties: 'casualties',
    exited: 'getting away',
    retreat: 'a Retreat',
  };
  return captions[rule.for];
}

function unknownValues(state: BlocksState): Line[] {
  const { length } = markersIn(state).filter(
    ({ at, faceDown }) => at && faceDown && faceDown.value === undefined,
  );
  return length > 0
    ? [{ seat: null, text: `Not counted: what ${count(length, 'face-down marker')} may be worth.` }]
    : [];
}

/** What wins, where that is not just the most points. */
export function goalOf(state: BlocksState): string[] {
  const { firstTo, exactly, by } = victoryOf(state);
  return [
    by && `The side with more ${measureOf(termsOf(state), by).name} left wins.`,
    exactly && `Exactly ${exactly} wins, and more loses.`,
    firstTo && `The game ends at ${firstTo}.`,
  ].flatMap((text) => text || []);
}

function goalLines(state: BlocksState, totals: readonly [number, number]): Line[] {
  const { exactly } = victoryOf(state);
  const { remark } = winnerWith(state, totals);
  const busts = SEATS.filter((seat) => totals[seat] > (exactly ?? Infinity)).map((seat) => ({
    seat,
    text: `would go past ${exactly}, and lose`,
  }));
  return [...busts, ...[remark, ...goalOf(state)].flatMap((text) => (text ? { seat: null, text } : []))];
}

/** "3 for markers held", or "5: 2 scored, 3 for markers held". */
function describeTotal(total: number, parts: readonly string[]): string {
  return parts.length > 1 ? `${numeral(total)}: ${parts.join(', ')}` : (parts[0] ?? '0');
}

export function scoreIfEnded(state: BlocksState): Pick<ScorePreview, 'lines' | 'totals'> {
  const banked = scoreOf(state);
  const totals: [number, number] = [...banked];
  const parts = SEATS.map((seat) => (banked[seat] === 0 ? [] : [`${numeral(banked[seat])} scored`]));
  const rules = rulesOf(state, 'score');
  for (const rule of rules) {
    for (const seat of SEATS) {
      const { points, dice } = pending(state, rule, seat);
      const amounts = [...(points === 0 ? [] : [numeral(points)]), ...dice];
      if (amounts.length > 0) parts[seat]?.push(`${amounts.join(' + ')} for ${captionOf(state, rule)}`);
      totals[seat] += points;
      if (!rule.fromEnemy || points === 0) continue;
      totals[opponent(seat)] -= points;
      parts[opponent(seat)]?.push(`${numeral(-points)} to the enemy`);
    }
  }
  const { by } = victoryOf(state);
  if (by) return { totals: strengthLeft(state, by), lines: goalLines(state, totals) };
  const lines = SEATS.map((seat) => ({ seat, text: describeTotal(totals[seat], parts[seat] ?? []) }));
  return {
    // With nothing to come, they would only repeat the score.
    ...(rules.some(isPending) && { totals }),
    lines: [...lines, ...unknownValues(state), ...goalLines(state, totals)],
  };
}
