import { type Draft, produce, produceWithPatches } from 'immer';
import type { Reason } from './constraint.ts';
import type { Dice } from './dice.ts';
import type { Change, Die, GameEvent, Report } from './event.ts';
import type { Face } from './face-down.ts';
import type { Dealt, GameState, Piece, RuleId, Task } from './state.ts';

/** A position, with the rule modules that its scenario names. */
export interface Situation<S extends GameState, M> {
  readonly state: S;
  readonly modules: readonly M[];
}

/** A change to the state: some of its fields' new values, or a function that edits a draft of it. */
type Edit<S> = Partial<S> | ((state: Draft<S>) => void);

function recipeFor<S extends GameState>(edit: Edit<S>): (state: Draft<S>) => void {
  return (draft) => {
    if (typeof edit === 'function') edit(draft);
    else Object.assign(draft, edit);
  };
}

/** What a rule acts on while one command is played out. The state changes only by events. */
export class Game<S extends GameState, M> implements Situation<S, M> {
  state: S;
  readonly events: GameEvent[] = [];
  /** The changes that would put the state back. */
  readonly undo: Change[] = [];
  private readonly modulesOf: (state: S) => readonly M[];
  private readonly dice: Dice;
  private scheduled: Task[] = [];

  constructor(state: S, modulesOf: (state: S) => readonly M[], dice: Dice) {
    this.state = state;
    this.modulesOf = modulesOf;
    this.dice = dice;
  }

  get modules(): readonly M[] {
    return this.modulesOf(this.state);
  }

  /** Records an event, and applies its change to the state. */
  emit(report: Report, change?: Edit<S>): void {
    if (!change) {
      this.events.push({ ...report, changes: [] });
      return;
    }
    const [state, changes, undo] = produceWithPatches(this.state, recipeFor(change));
    this.state = state;
    this.events.push({ ...report, changes });
    this.undo.unshift(...undo);
  }

  /** Bookkeeping that the log does not mention. */
  note(rule: RuleId, change: Edit<S>): void {
    this.emit({ rule }, change);
  }

  /** Every die rolled must be reported in an event. */
  roll(count: number, sides: number): Die[] {
    const dice: Die[] = [];
    while (dice.length < count) dice.push({ position: this.dice.position, face: this.dice.roll(sides) });
    return dice;
  }

  /** No value that this gives may be used, unless the same command turns it up. */
  peek(dealt: Dealt): Face {
    return this.dice.peek(dealt);
  }

  /** Tasks run in the order scheduled, ahead of everything that was already on the agenda. */
  schedule(...tasks: Task[]): void {
    this.scheduled.push(...tasks);
  }

  takeScheduled(): Task[] {
    const tasks = this.scheduled;
    this.scheduled = [];
    return tasks;
  }
}

/** A change, for `emit` or `note`, that sets some of one piece's fields. */
export function update<P extends Piece>({ id }: P, fields: NoInfer<Partial<P>>): (state: GameState) => void {
  return ({ pieces }) => Object.assign(pieces[id] ?? {}, fields);
}

/** A game in which a bot tries a command out. It records no events, since nobody reads them and they are slow to make. */
export class Rehearsal<S extends GameState, M> extends Game<S, M> {
  override emit(_report: Report, change?: Edit<S>): void {
    if (change) this.state = produce(this.state, recipeFor(change));
  }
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
