import { castDraft } from 'immer';
import { REFEREE } from '../core/command.ts';
import type { Reason } from '../core/constraint.ts';
import type { Dice } from '../core/dice.ts';
import { isDiceDown, putDiceDown } from '../core/dice-down.ts';
import type { ScorePreview } from '../core/forecast.ts';
import { type Advance, Game, type Refusal, Rehearsal, type Situation } from '../core/game.ts';
import { RecentCache } from '../core/recent.ts';
import type { Setup } from '../core/setup.ts';
import type { GameState, Imposed, Task } from '../core/state.ts';
import type { Corrections } from '../corrections/correction.ts';
import type { Decision } from './decision.ts';
import { judge } from './judge.ts';
import { findOffer } from './offers.ts';
import { answerPassively, decisionOf, onlyChoice, type Question, type RuleOffer } from './question.ts';
import type { RefereedRules, Rules } from './rules.ts';
import type { Step } from './step.ts';

/** What a system hands to the engine. */
export interface RulesDefinition<S extends GameState, M> {
  /** The bare table, with the first tasks on its agenda. */
  layOut(setup: Setup): S;
  readonly steps: ReadonlyMap<string, Step<S, M, unknown>>;
  modules(state: S): readonly M[];
  /** Gives the game its result at once. */
  end(game: Game<S, M>, winner: Imposed, why: Reason): void;
  scorePreview(situation: Situation<S, M>): ScorePreview | null;
  /** Imports the system's corrections, which most games never need. */
  loadCorrections?(): Promise<{ correctionsFor(rules: RefereedRules): Corrections }>;
  readonly randomBotWeights: Rules['randomBotWeights'];
}

const GAME_OVER: Refusal = { refusal: { rule: REFEREE, text: 'The game is over' } };
const OUT_OF_TURN: Refusal = { refusal: { rule: REFEREE, text: 'It is your opponent’s decision' } };

/** Runs a system's agenda. It knows no turn or phase: those are the system's tasks. */
export function referee<S extends GameState, M>(definition: RulesDefinition<S, M>): RefereedRules {
  // Offers are worked out from the state, not stored in it. States never change, so they can be cached.
  const questions = new RecentCache<GameState, Question<S, M> | null>();
  const decisions = new WeakMap<GameState, Decision>();

  function stepOf(task: Task): Step<S, M, unknown> {
    const step = definition.steps.get(task.step);
    if (!step) throw new Error(`The rules have no step named ${task.step}`);
    return step;
  }

  function situationOf(state: GameState): Situation<S, M> {
    return { state: state as S, modules: definition.modules(state as S) };
  }

  function gameAt(state: GameState, dice: Dice): Game<S, M> {
    return new Game(state as S, definition.modules, dice);
  }

  function questionAt(state: GameState): Question<S, M> | null {
    const [task] = state.agenda;
    if (!task) return null;
    return questions.get(state, () => stepOf(task).ask?.(situationOf(state), task.args) ?? null);
  }

  function decisionAt(state: GameState): Decision | null {
    const question = questionAt(state);
    if (question && !decisions.has(state)) decisions.set(state, decisionOf(question));
    return decisions.get(state) ?? null;
  }

  function offerAt(state: GameState, id: string): RuleOffer<S, M> | undefined {
    return findOffer(questionAt(state)?.offers ?? [], id);
  }

  function stop(game: Game<S, M>, agenda: Task[], question: Question<S, M> | null): Advance {
    game.note(REFEREE, (state) => {
      state.agenda = castDraft(agenda);
      state.awaiting = question && { seat: question.seat, prompt: question.prompt };
    });
    if (question) questions.get(game.state, () => question);
    return { state: game.state, events: game.events, undo: game.undo };
  }

  /** Works through the agenda until a seat must decide or the game has a result. A rehearsal may stop sooner. */
  function playOn(
    game: Game<S, M>,
    remaining: readonly Task[],
    isQuiet?: (state: GameState) => boolean,
  ): Advance {
    let agenda = [...game.takeScheduled(), ...remaining];
    while (!game.state.result) {
      const [task, ...rest] = agenda;
      if (!task) throw new Error('The agenda ran out before the game had a result');
      if (isQuiet?.({ ...game.state, agenda })) return stop(game, agenda, null);
      const step = stepOf(task);
      step.run?.(game, task.args);
      const question = step.ask?.({ state: game.state, modules: game.modules }, task.args);
      if (question && isDiceDown(game.state, question.seat)) answerPassively(game, question);
      else if (question) {
        const forced = onlyChoice(question);
        if (!forced) return stop(game, agenda, question);
        forced.resolve(game, { offer: forced.id });
      }
      agenda = [...game.takeScheduled(), ...rest];
    }
    return stop(game, [], null);
  }

  function begin(initial: GameState, dice: Dice): Advance {
    return playOn(gameAt(initial, dice), initial.agenda);
  }

  const rules: RefereedRules = {
    begin,
    randomBotWeights: definition.randomBotWeights,
    decision: decisionAt,
    offer: offerAt,
    scorePreview: (state) => definition.scorePreview(situationOf(state)),

    start(setup, dice) {
      const initial = definition.layOut(setup);
      return { initial, ...begin(initial, dice) };
    },

    submit(state, seat, command, dice) {
      const question = questionAt(state);
      if (!question) return GAME_OVER;
      if (question.seat !== seat) return OUT_OF_TURN;
      const verdict = judge(question, command);
      if (verdict.refusal) return verdict;
      const game = gameAt(state, dice);
      verdict.offer.resolve(game, verdict.command);
      return playOn(game, state.agenda.slice(1));
    },

    rehearse(state, command, dice, isQuiet) {
      const game = new Rehearsal(state as S, definition.modules, dice);
      offerAt(state, command.offer)?.resolve(game, command);
      return playOn(game, state.agenda.slice(1), isQuiet).state;
    },

    preview(state, command, isQuick) {
      const question = questionAt(state);
      if (!question) return GAME_OVER;
      const verdict = judge(question, command);
      return verdict.refusal ? verdict : { forecast: verdict.offer.forecast?.(command, isQuick) ?? {} };
    },

    end(state, winner, why, dice) {
      if (state.result) return GAME_OVER;
      const game = gameAt(state, dice);
      definition.end(game, winner, why);
      return playOn(game, []);
    },

    diceDown(state, seat, dice) {
      if (state.result) return GAME_OVER;
      const game = gameAt(state, dice);
      putDiceDown(game, seat);
      return playOn(game, state.agenda);
    },

    overrule(state, dice, change) {
      const game = gameAt(state, dice);
      return playOn(game, change(game as unknown as Game<GameState, unknown>));
    },
  };
  const { loadCorrections } = definition;
  if (!loadCorrections) return rules;
  return { ...rules, loadCorrections: async () => (await loadCorrections()).correctionsFor(rules) };
}
