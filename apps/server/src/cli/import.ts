import { count, Unreadable } from '@sandtable/engine';
import { writeForce } from '@sandtable/systems/files';
import {
  baseText,
  importList,
  LIST_LIMITS,
  LIST_TOO_LARGE,
  type Question,
  type Remark,
  readList,
  summaryOf,
} from '@sandtable/systems/lists';
import { Failure, printable } from '../common/failure.ts';
import { readBytes } from './user-file.ts';

interface Options {
  readonly system: string;
  readonly json?: boolean;
}

const LABELS: Readonly<Record<Remark['kind'], string>> = {
  guessed: 'Guessed',
  'by-hand': 'Play by hand',
  'left-out': 'Left out',
};

function guessOf({ name, base, count: models }: Question): Remark[] {
  const guesses = [
    models && !models.isRead && count(models.guess, 'model'),
    base && `${baseText(base.guess)} base, as for ${base.reason}`,
  ].filter(Boolean);
  return guesses.length > 0 ? [{ kind: 'guessed', unit: name, text: `${guesses.join('; ')}.` }] : [];
}

function lineOf({ kind, unit, text }: Remark): string {
  return [LABELS[kind], unit, text].filter(Boolean).join(': ');
}

function printList(path: string, bytes: Uint8Array, { system, json }: Options): void {
  const list = readList(bytes);
  const { file, questions, remarks, problems, check } = importList(list, system.toLowerCase());
  const faults = problems.map((problem) => printable(`${path}: ${problem}`));
  // The summary is of the list, which need not keep a force's limits.
  if (faults.length > 0 && !json) throw new Failure(faults.join('\n'));
  const report = [...[...questions.flatMap(guessOf), ...remarks].map(lineOf), ...faults, check.text];
  console.error(report.map(printable).join('\n'));
  process.stdout.write(json ? `${JSON.stringify(summaryOf(list))}\n` : writeForce(file));
}

export async function importFile(path: string, options: Options): Promise<void> {
  const bytes = await readBytes(path, LIST_LIMITS.bytes, LIST_TOO_LARGE);
  try {
    printList(path, bytes, options);
  } catch (error) {
    throw error instanceof Unreadable ? new Failure(printable(`${path}: ${error.message}.`)) : error;
  }
}
