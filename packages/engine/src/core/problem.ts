export type Path = readonly (string | number)[];

/** Something wrong with a force, a layout or a scenario, and where in its file that is. */
export interface Problem {
  readonly path: Path;
  readonly text: string;
}

/** Such as `models[2].weapons[0].range`. */
export function pathText(path: Path): string {
  return path
    .map((part, index) => (typeof part === 'number' ? `[${part}]` : `${index > 0 ? '.' : ''}${part}`))
    .join('');
}

export function problemText({ path, text }: Problem): string {
  return path.length > 0 ? `${pathText(path)}: ${text}` : text;
}

export class Unreadable extends Error {
  readonly problems: readonly Problem[];
  /** What was read, if it is well formed and only unplayable. */
  readonly draft: unknown;

  constructor(problems: readonly Problem[], draft?: unknown) {
    super(problems.map(problemText).join('; '));
    this.problems = problems;
    this.draft = draft;
  }
}
