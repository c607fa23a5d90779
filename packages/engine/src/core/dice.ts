/** A stream of dice that never rewinds. */
export interface Dice {
  /** How many dice have been drawn so far. */
  readonly position: number;
  /** The next die: a whole number from 1 to `sides`. */
  roll(sides: number): number;
}

/** Dice that show the given faces in order, for tests. */
export class ScriptedDice implements Dice {
  position = 0;
  private readonly faces: number[];

  constructor(faces: readonly number[] = []) {
    this.faces = [...faces];
  }

  get unused(): readonly number[] {
    return this.faces.slice(this.position);
  }

  add(...faces: number[]): void {
    this.faces.push(...faces);
  }

  roll(sides: number): number {
    const face = this.faces[this.position];
    if (face === undefined) throw new Error(`The script has no face for die ${this.position + 1}`);
    if (face < 1 || face > sides) throw new Error(`A d${sides} has no face ${face}`);
    this.position += 1;
    return face;
  }
}
