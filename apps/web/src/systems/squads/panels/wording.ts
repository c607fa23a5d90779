import type { GameState, Piece, Seat } from '@sandtable/engine';
import {
  carriedBy,
  forceOf,
  type Objective,
  type Profile,
  type SquadsState,
  type Tag,
  type Unit,
} from '@sandtable/systems/squads';
import type { SquadsPiece } from '../art/pieces/index.ts';

interface Stat {
  readonly label: string;
  readonly meaning: string;
  of(profile: Profile): string | number;
}

export const STATS: readonly Stat[] = [
  {
    label: 'Threat',
    meaning: 'Its cost, and how many objectives it can carry',
    of: ({ threat }) => threat || '–',
  },
  { label: 'Move', meaning: 'A Run goes twice as far', of: ({ move }) => `${move}″` },
  { label: 'Aim', meaning: 'A die at or under this hits', of: ({ aim }) => aim },
  {
    label: 'Resolve',
    meaning: 'A die at or under this, less the Force of the hit, saves',
    of: ({ resolve }) => resolve,
  },
  { label: 'Wounds', meaning: 'How many it takes to remove one model', of: ({ wounds }) => wounds },
];

const TAG_ORDER: readonly Tag[] = ['Run', 'Shoot', 'Defend'];

export function threatOf(units: readonly { readonly threat: number }[]): number {
  return units.reduce((total, { threat }) => total + threat, 0);
}

export function describeSide(game: GameState, seat: Seat): string {
  const state = game as SquadsState;
  if (state.turn === 0) return `Threat ${threatOf(forceOf(state, seat))}`;
  return `${state.points[seat]}/${state.commandPoints} commands`;
}

/** Its tags. A Ditch leaves a unit defending with no Defend tag, and a hit leaves the tag with no defence. */
export function tagsOf({ tags, defending }: Unit): string[] {
  const held = TAG_ORDER.filter((tag) => tags.includes(tag));
  return defending ? [...held.filter((tag) => tag !== 'Defend'), 'Defending'] : held;
}

/** Why a unit takes no part in the game, or null if it does. */
export function absence({ members, at, overflow }: Unit): string | null {
  if (members.length === 0) return 'Destroyed';
  if (!at) return 'To deploy';
  return overflow ? 'Overflow' : null;
}

function unitTag(state: SquadsState, unit: Unit): string {
  const carried = carriedBy(state, unit).length;
  // Stand-ins queue along the edge, with no room between them for more than a number.
  const waiting = unit.overflow ? unit.members.length - 1 : 0;
  return [carried > 0 && `◆ ${carried}/${unit.threat}`, ...tagsOf(unit), waiting > 0 && `+${waiting}`]
    .filter(Boolean)
    .join(' · ');
}

/** A destroyed unit drops all its objectives on one spot, where they would pass for one. */
function heapTag({ pieces }: SquadsState, { id, at }: Objective): string {
  const heap = Object.values(pieces).filter(
    (other) =>
      other.kind === 'objective' && !other.carrier && at && other.at?.x === at.x && other.at.y === at.y,
  );
  return heap.length > 1 && heap[0]?.id === id ? `×${heap.length}` : '';
}

export function tagOf(state: GameState, any: Piece): string {
  const piece = any as SquadsPiece;
  if (piece.kind === 'unit') return unitTag(state as SquadsState, piece);
  return piece.kind === 'objective' ? heapTag(state as SquadsState, piece) : '';
}
