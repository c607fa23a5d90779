import type { Command, Dice, GameState, Seat, System } from '@sandtable/engine';
import { diceKey, diceStream } from '@sandtable/record';

/** Which game it is, by the ids of its parts. */
export interface Pairing {
  readonly scenario: string;
  readonly layout: string;
  readonly forces: readonly [string, string];
}

export type Move = readonly [Seat, Command];

/** A whole game. */
export interface Recording extends Pairing {
  readonly moves: readonly Move[];
}

export interface Position {
  readonly state: GameState;
  readonly dicePosition: number;
}

const KEY = diceKey('benchmark', []);

/** Every game has the same dice, so that its recorded commands stay legal. */
export function diceAt(position: number): Dice {
  return diceStream(KEY, position);
}

function named<T extends { readonly id: string }>(items: readonly T[], id: string): T {
  const item = items.find((each) => each.id === id);
  if (!item) throw new Error(`Nothing is named ${id}`);
  return item;
}

export function systemOf(systems: readonly System[], { scenario }: Pairing): System {
  const { system } = named(
    systems.flatMap(({ scenarios }) => scenarios),
    scenario,
  );
  return named(systems, system);
}

export function opening(system: System, pairing: Pairing): Position {
  const scenario = named(system.scenarios, pairing.scenario);
  const layout = named(scenario.layouts, pairing.layout);
  const forces = [named(system.forces, pairing.forces[0]), named(system.forces, pairing.forces[1])] as const;
  const dice = diceAt(0);
  return { state: system.rules.start({ scenario, layout, forces }, dice).state, dicePosition: dice.position };
}

export function after({ rules }: System, position: Position, [seat, command]: Move): Position {
  const dice = diceAt(position.dicePosition);
  const outcome = rules.submit(position.state, seat, command, dice);
  if (outcome.refusal) throw new Error(`A recorded command was refused: ${outcome.refusal.text}`);
  return { state: outcome.state, dicePosition: dice.position };
}

/** The state before each move, and after the last. */
export function statesOf(system: System, recording: Recording): GameState[] {
  let position = opening(system, recording);
  const states = [position.state];
  for (const move of recording.moves) {
    position = after(system, position, move);
    states.push(position.state);
  }
  return states;
}
