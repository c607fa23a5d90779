import type { Game, Situation } from '../core/game.ts';
import type { GameState, Task } from '../core/state.ts';
import type { Question } from './question.ts';

/** A named part of a game's flow. Its name is stored in games, so it is part of the stored format. */
export interface Step<S extends GameState, M, A> {
  readonly name: string;
  /** The task that will carry out this step. */
  task(args: A): Task;
  run?(game: Game<S, M>, args: A): void;
  /** Null when there turns out to be nothing to ask. */
  ask?(situation: Situation<S, M>, args: A): Question<S, M> | null;
}

export interface StepMakers<S extends GameState, M> {
  /** A step that happens by itself. */
  step<A = null>(name: string, run: NonNullable<Step<S, M, A>['run']>): Step<S, M, A>;
  /** A step that waits for a seat. */
  question<A = null>(
    name: string,
    ask: (situation: Situation<S, M>, args: A) => Question<S, M> | null,
  ): Step<S, M, A>;
  /** Every step made by `step` or `question`. A step is added when its file is imported, as it must be to schedule it. */
  readonly steps: Map<string, Step<S, M, unknown>>;
}

/** `step` and `question`, typed for one system's state and rule modules. */
export function stepMakers<S extends GameState, M>(): StepMakers<S, M> {
  const steps = new Map<string, Step<S, M, unknown>>();

  function define<A>(parts: Omit<Step<S, M, A>, 'task'>): Step<S, M, A> {
    const step: Step<S, M, A> = { ...parts, task: (args) => ({ step: parts.name, args }) };
    steps.set(step.name, step);
    return step;
  }

  return {
    steps,
    step: (name, run) => define({ name, run }),
    question: (name, ask) => define({ name, ask }),
  };
}
