import {
  type Command,
  type Correction,
  concession,
  type GameEvent,
  type GameState,
  opponent,
  type Rules,
  rulesApplied,
  ScriptedDice,
  scoreOf,
} from '@sandtable/engine';
import { freeze } from 'immer';

/** A plain answer may be given by its id alone. */
export type Order = Command | string;

export function commandOf(order: Order): Command {
  return typeof order === 'string' ? { offer: order } : order;
}

/** A game that is played through the public rules, by whichever seat is awaited. */
export class PlayedGame<S extends GameState> {
  readonly rules: Rules;
  state: S;
  /** Those of the last command. */
  events: readonly GameEvent[];

  constructor(rules: Rules, { state, events = [] }) {
    this.rules = rules;
    this.state = freeze(state, true);
    this.events = events;
  }

  /** Gives a command, which must be legal and must roll exactly these faces. */
  play(order: Order, ...faces: (number | number[])[]): this {
    return this.advance(faces.flat(), (dice) =>
      this.rules.submit(this.state, this.awaited, commandOf(order), dice),
    );
  }

  concede(seat, ...faces: number[]): this {
    return this.advance(faces, (dice) =>
      this.rules.end(this.state, opponent(seat), concession(this.state, seat), dice),
    );
  }

  runOutOfTime(...faces: number[]): this {
    return this.advance(faces, (dice) => this.rules.diceDown(this.state, this.awaited, dice));
  }

  /** Ends the game as it stands. */
  callTime(...faces: number[]): this {
    return this.advance(faces, (dice) =>
      this.rules.end(this.state, undefined, { rule: 'judge', text: 'Time.' }, dice),
    );
  }

  correct(correction: Correction, ...faces: (number | number[])[]): this {
    return this.advance(faces.flat(), (dice) => this.rules.corrections.make(this.state, correction, dice));
  }

  /** Why a correction is refused, if it is. */
  objection(correction: Correction): string | undefined {
    return this.rules.corrections.judge(this.state, correction).refusal?.text;
  }

  /** "rule: text", or undefined for a legal command. */
  refusal(order: Order): string | undefined {
    const { refusal } = this.rules.preview(this.state, commandOf(order));
    return refusal && `${refusal.rule}: ${refusal.text}`;
  }

  allows(order: Order): boolean {
    return this.refusal(order) === undefined;
  }

  forecast(order: Order, isQuick = false) {
    return this.rules.preview(this.state, commandOf(order), isQuick).forecast;
  }

  get decision() {
    return this.rules.decision(this.state);
  }

  get awaited() {
    return this.state.awaiting?.seat;
  }

  /** The ids of the offers that are available. */
  get choices(): string[] {
    return this.decision.offers.filter(({ unavailable }) => !unavailable).map(({ id }) => id);
  }

  get pieces() {
    return this.state.pieces;
  }

  get score() {
    return scoreOf(this.state);
  }

  get scorePreview() {
    return this.rules.scorePreview(this.state);
  }

  get applied(): string[] {
    return rulesApplied(this.events);
  }

  get log(): string[] {
    const { pieces, sides } = this.state;
    const word = (part) => (typeof part === 'string' ? part : (pieces[part.piece] ?? sides[part.side]).name);
    return this.events.flatMap(({ text }) => text?.map(word).join('') ?? []);
  }

  /** Where a piece is, to a hundredth of an inch; null off the table. */
  at(id: string): number[] | null {
    const { at } = this.pieces[id];
    return at && [at.x, at.y].map((length) => Math.round(length / 25.4) / 100);
  }

  private advance(faces: number[], act): this {
    const dice = new ScriptedDice(faces);
    const { refusal, state, events } = act(dice);
    if (refusal) throw new Error(`Refused by ${refusal.rule}: ${refusal.text}`);
    if (dice.unused.length > 0) throw new Error(`Never rolled: ${dice.unused}`);
    return Object.assign(this, { state: freeze(state, true), events });
  }
}
