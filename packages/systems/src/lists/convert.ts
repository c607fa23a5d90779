import { type Force, type Problem, pathText } from '@sandtable/engine';
import { excerpt } from '../files/complaints.ts';
import { type FileData, unitsIn } from '../files/formats.ts';
import { attempt } from '../files/open.ts';
import { readForce } from '../open/files/force-file.ts';
import { readArmy } from '../regiments/files/army-file.ts';
import { readCrew } from '../skirmish/files/crew-file.ts';
import { type Answers, type Converted, fileName } from './converted.ts';
import { distinct } from './groups.ts';
import { refuse } from './limits.ts';
import type { ArmyList } from './list.ts';
import { toOpenForce } from './open/force.ts';
import { toArmy, whyNotAnArmy } from './regiments/army.ts';
import { toCrew, whyNotACrew } from './skirmish/crew.ts';
import { type Check, checkTotals } from './summary.ts';
import { LIST_SYSTEMS } from './systems.ts';
import { shortened } from './words.ts';

/** A system that lists can be imported for. */
interface Target {
  readonly id: (typeof LIST_SYSTEMS)[number];
  /** What a list becomes. */
  readonly name: string;
  readonly isRefereed: boolean;
  /** Why that list cannot become one, if it cannot. */
  refusal(list: ArmyList): string | undefined;
  convert(list: ArmyList, answers: Answers): Converted;
  read(file: FileData): Force;
}

/** The refereed ones come first, so the first that takes a list is the best for it. */
const TARGETS: readonly Target[] = [
  {
    id: 'regiments',
    name: 'A regiments army',
    isRefereed: true,
    refusal: whyNotAnArmy,
    convert: toArmy,
    read: readArmy,
  },
  {
    id: 'skirmish',
    name: 'A skirmish crew',
    isRefereed: true,
    refusal: whyNotACrew,
    convert: toCrew,
    read: readCrew,
  },
  {
    id: 'open',
    name: 'A force for the open table',
    isRefereed: false,
    refusal: () => undefined,
    convert: toOpenForce,
    read: readForce,
  },
];

interface Imported extends Converted {
  /** Undefined if its file is not well formed. */
  readonly force: Force | undefined;
  /** Of what was read, against the list's own totals. */
  readonly check: Check;
  /** The limits of its system that it breaks. It can be played if there are none. */
  readonly problems: readonly string[];
}

/** With a unit's name in place of its number. */
function problemText(file: FileData, { path, text }: Problem): string {
  const [roster = '', index, ...rest] = path;
  const unit = typeof index === 'number' ? unitsIn(file[roster])[index] : undefined;
  return [unit?.name, pathText(unit ? rest : path), text].filter(Boolean).join(': ');
}

/** The systems that can take that list, the best first. */
export function targetsFor(list: ArmyList): Pick<Target, 'id' | 'name' | 'isRefereed'>[] {
  return TARGETS.filter(({ refusal }) => !refusal(list));
}

export function refusalFor(list: ArmyList, system: string): string | undefined {
  const target = TARGETS.find(({ id }) => id === system);
  if (target) return target.refusal(list);
  return `A list cannot be imported for “${excerpt(system)}”, but only for ${LIST_SYSTEMS.join(', ')}`;
}

/** Throws an `Unreadable` if the list is not of that system's game. */
export function importList(list: ArmyList, system: string, answers: Answers = {}): Imported {
  const target = TARGETS.find(({ id, refusal }) => id === system && !refusal(list));
  if (!target) refuse(refusalFor(list, system) ?? '');
  const { file: body, questions, remarks, models } = target.convert(list, answers);
  const summary = shortened(`${list.game ? `${list.game}, from` : 'From'} ${list.format}.`, 300);
  const file = { system, name: fileName(list.name ?? 'Imported list'), summary, ...body };
  const { value: force, problems } = attempt(() => target.read(file));
  return {
    file,
    force,
    questions,
    ...(models && { models }),
    check: checkTotals(list, models),
    remarks: distinct([...list.remarks, ...remarks]),
    problems: problems.map((problem) => problemText(file, problem)),
  };
}
