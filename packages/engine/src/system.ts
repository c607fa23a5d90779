import type { Length } from '@sandtable/geometry';
import type { Reason } from './constraint.ts';
import type { Corrections } from './correction.ts';
import type { Command, Decision } from './decision.ts';
import type { Dice } from './dice.ts';
import type { Change, GameEvent } from './event.ts';
import type { Forecast, Outlook } from './forecast.ts';
import type { Judgement } from './judgement.ts';
import type { GameState, Piece, RuleId, Seat, Terrain, Zone } from './state.ts';

/** A data URL as a file has it or, once it is in a game, the id under which it is stored. */
export type Image = string;

export interface Layout {
  readonly id: string;
  readonly name: string;
  readonly terrain: readonly Terrain[];
  /** The second half of its terrain is the first, half a turn round the table's centre. */
  readonly symmetric?: true;
  /** A picture to lie under the terrain. */
  readonly mat?: Image;
  readonly custom?: true;
}

/** A scenario file once read. Each system extends it with its rule modules' parameters. */
export interface Scenario {
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly summary: string;
  /** About how long it takes two people. */
  readonly minutes: number;
  /** What each seat is called, in seat order. A solo scenario has one, and the table plays the other side. */
  readonly roles: readonly string[];
  readonly width: Length;
  readonly depth: Length;
  readonly ground?: string;
  readonly zones: readonly Zone[];
  readonly tokens: readonly Piece[];
  readonly layouts: readonly Layout[];
  /** A player brought it, so its id tells nothing. The same goes for a layout or a force. */
  readonly custom?: true;
}

export type ScenarioHeading = Pick<Scenario, 'id' | 'name' | 'system' | 'custom'>;

/** Each system extends it with its units. */
export interface Force {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** The only seat that may field it, if it is not for both. */
  readonly seat?: Seat;
  /** The size of game that it is for, where a system has more than one. */
  readonly size?: number;
  /** Of its owner's own models, by the names of their units. */
  readonly pictures?: readonly { readonly unit: string; readonly image: Image }[] | undefined;
  readonly custom?: true;
}

export function forcesFor(forces: readonly Force[], seat: Seat): Force[] {
  return forces.filter((force) => (force.seat ?? seat) === seat);
}

/** Those that suit an opponent best: as near its size as there are, and not the same force if there is another. */
export function rivalsOf(forces: readonly Force[], seat: Seat, opposing: Force): Force[] {
  const own = forcesFor(forces, seat);
  const gap = ({ size = 0 }: Force): number => Math.abs(size - (opposing.size ?? 0));
  const nearest = own.filter((force) => gap(force) === Math.min(...own.map(gap)));
  const others = nearest.filter(({ id }) => id !== opposing.id);
  return others.length > 0 ? others : nearest;
}

export interface Setup {
  readonly scenario: Scenario;
  readonly layout: Layout;
  readonly forces: readonly [Force, Force];
}

export interface Advance {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  /** The changes that lead back to the state before. */
  readonly undo: readonly Change[];
  readonly refusal?: undefined;
}

export interface Refusal {
  readonly refusal: Reason;
}

export type Preview = Refusal | { readonly forecast: Forecast; readonly refusal?: undefined };

/** A system's rules: pure and synchronous, the same on the server and in the browser. */
export interface Rules {
  /** `initial` is the bare table, from which the events lead to `state`. */
  start(setup: Setup, dice: Dice): Advance & { readonly initial: GameState };
  /** The same, from a bare table that has already been laid out. */
  begin(initial: GameState, dice: Dice): Advance;
  /** Null once the game is over. */
  decision(state: GameState): Decision | null;
  /** All or nothing: a refused command rolls no dice. */
  submit(state: GameState, seat: Seat, command: Command, dice: Dice): Advance | Refusal;
  /** Where a legal command would lead, for a bot to weigh. It leaves no events, and stops at the first quiet position. */
  rehearse(state: GameState, command: Command, dice: Dice, isQuiet: (state: GameState) => boolean): GameState;
  /** Whether the awaited seat could give this command, and what would follow. */
  preview(state: GameState, command: Command): Preview;
  /** Ends the game from outside its rules: by concession, agreement or the clock. */
  end(state: GameState, winner: Seat | null, why: Reason, dice: Dice): Advance | Refusal;
  readonly corrections: Corrections;
  outlook(state: GameState): Outlook | null;
  /** How drawn the random bot is to the offers and landmarks of a rule. The rest count 1. */
  readonly appetite: Readonly<Record<RuleId, number>>;
}

export interface Passage {
  /** `source`: from the scenario or its game. `ruling`: our reading of an unclear text. `house`: our own rule. */
  readonly origin: 'source' | 'ruling' | 'house';
  readonly text: string;
}

export interface RuleEntry {
  readonly id: RuleId;
  readonly name: string;
  readonly passages: readonly Passage[];
  /** The rule in one line, for a newcomer. Without it, the first sentence of the passages serves. */
  readonly line?: string;
  /** It says how the game is won or lost, so it matters long before it takes effect. */
  readonly goal?: true;
  /** It takes effect by narrowing a decision, not by changing the game. */
  readonly prohibition?: true;
  /** It says how the table is kept, such as how to measure, so no game counts it as taking effect. */
  readonly convention?: true;
}

export interface Chapter {
  readonly title: string;
  readonly entries: readonly RuleEntry[];
}

/** A game system with everything that ships for it. */
export interface System {
  readonly id: string;
  readonly name: string;
  /** Whose game its scenarios were written for. */
  readonly credit: string;
  /** What a reader should know before any of its rules. */
  readonly foreword?: string;
  readonly rules: Rules;
  readonly judgement: Judgement;
  readonly scenarios: readonly Scenario[];
  readonly forces: readonly Force[];
  /** These check a parsed file, and throw an `Unreadable` that names each problem. */
  readScenario(data: unknown): Scenario;
  readForce(data: unknown): Force;
  readLayout(scenario: Scenario, data: unknown): Layout;
  /** What a player's own force is after a game, where forces have a story. Such a game has a Location. */
  afterGame?(force: Force, state: GameState, seat: Seat): Force;
  /** Every rule that is in force in a scenario. */
  rulebook(scenario: Scenario, layout?: Layout): readonly Chapter[];
}

export function concession({ sides }: GameState, seat: Seat): Reason {
  return { rule: 'concede', text: `${sides[seat].name} conceded.` };
}
