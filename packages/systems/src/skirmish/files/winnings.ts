// What a game gives a crew, and how that is added to what it has.

import { count, type GameState, opponent, type Seat, scoreOf } from '@sandtable/engine';
import { listOf } from '../../blocks/files/phrases.ts';
import { describeGain } from '../../blocks/terms.ts';
import { ruleOf } from '../../common/scenario-rules.ts';
import { sum } from '../../common/sum.ts';
import type { Holding } from '../../files/campaign.ts';
import type { Chronicle, PastGame } from '../../files/formats.ts';
import { TERMS } from '../blocks/terms.ts';
import { CHEMS, type Chem } from '../crew.ts';
import { isSamePlace } from '../same-place.ts';
import type { SkirmishState } from '../state.ts';
import { MOST_OF_ANYTHING, type Story, type Winnings } from './story-file.ts';

const AMOUNTS = ['caps', 'parts', 'experience', 'storyActions'] as const;
export type Amount = (typeof AMOUNTS)[number];
type ChemChanges = Pick<Winnings, 'used' | 'found'>;

/** Takes one of `from` away for each of `these`. */
export function without(from: readonly Chem[], these: readonly Chem[]): Chem[] {
  const left = [...from];
  for (const chem of these) if (left.includes(chem)) left.splice(left.indexOf(chem), 1);
  return left;
}

/** Only the difference counts, since the crew may have been edited or have played elsewhere meanwhile. */
export function chemsChanged(brought: readonly Chem[], left: readonly Chem[]): ChemChanges {
  return { used: without(brought, left), found: without(left, brought) };
}

export function chemsAfter(held: readonly Chem[], { used, found }: ChemChanges): Chem[] {
  return [...without(held, used), ...found];
}

/** A scenario can take things away, but never more than the crew has. */
export function plus(had: number | undefined, gained: number): number {
  return Math.min(MOST_OF_ANYTHING, Math.max(0, (had ?? 0) + gained));
}

export function amountsWith(story: Partial<Story>, gained: (key: Amount) => number): Record<Amount, number> {
  return Object.fromEntries(AMOUNTS.map((key) => [key, plus(story[key], gained(key))])) as Record<
    Amount,
    number
  >;
}

export function withPoints(holdings: readonly Holding[], location: string, points: number): Holding[] {
  const held = holdings.find((each) => isSamePlace(each.location, location));
  if (!held && points > 0) return [...holdings, { location, points }];
  return holdings.map((each) =>
    each === held && points !== 0 ? { ...held, points: plus(held.points, points) } : each,
  );
}

export function winningsOf({ seat, ...game }: Chronicle): Winnings {
  const state = game.state as SkirmishState;
  const brought = (game.initial as SkirmishState).stashes[seat].chems;
  const stash = state.stashes[seat];
  const outcome = state.result?.winner === seat ? ruleOf(state, 'story-outcome') : undefined;
  const rewards = state.progress?.rewards.filter((reward) => reward.seat === seat) ?? [];
  const gained = (key: string, besides = 0): number =>
    besides + sum(rewards, (reward) => reward.gains[key] ?? 0);
  return {
    caps: gained('caps', stash.caps),
    parts: gained('parts', stash.parts),
    control: gained('control', outcome?.control),
    experience: gained('experience', outcome?.experience),
    storyActions: gained('storyActions', outcome?.storyActions),
    ...chemsChanged(brought, stash.chems),
  };
}

/** "2 × Jet and Psycho". */
export function describeChems(chems: readonly Chem[]): string {
  const kinds = [...new Set(chems)].map((kind) => {
    const { length } = chems.filter((chem) => chem === kind);
    return length > 1 ? `${length} × ${CHEMS[kind].name}` : CHEMS[kind].name;
  });
  return listOf(kinds);
}

export function describeWinnings({
  caps,
  parts,
  control,
  experience,
  storyActions,
  used,
  found,
}: Winnings): string {
  const gains = [
    caps > 0 && count(caps, 'Cap'),
    parts > 0 && count(parts, 'Part'),
    control !== 0 && describeGain(TERMS, 'control', control),
    experience > 0 && `${experience} Experience`,
    storyActions > 0 && count(storyActions, 'extra Story Action'),
    found.length > 0 && `found ${describeChems(found)}`,
    used.length > 0 && `used ${describeChems(used)}`,
  ];
  return gains.filter(Boolean).join(', ');
}

function resultFor({ result }: GameState, seat: Seat): PastGame['result'] {
  if (result?.winner === seat) return 'won';
  return result?.winner === opponent(seat) ? 'lost' : 'drawn';
}

export function pastGameOf(game: Chronicle): PastGame {
  const { id, date, scenario, location, seat, state } = game;
  const score = scoreOf(state);
  return {
    id,
    date,
    scenario,
    location,
    opponent: state.sides[opponent(seat)].name,
    result: resultFor(state, seat),
    score: [score[seat], score[opponent(seat)]],
    gains: describeWinnings(winningsOf(game)),
  };
}
