// A Fallout: Factions list as a skirmish crew.
import type { RuleNote } from '../../common/notes.ts';
import { sum } from '../../common/sum.ts';
import type { FileData } from '../../files/formats.ts';
import { CHEMS } from '../../skirmish/crew.ts';
import { MAX_RATING } from '../../skirmish/files/model-file.ts';
import { MOST_CHEMS } from '../../skirmish/files/story-file.ts';
import { type Converted, withOwnNames } from '../converted.ts';
import type { ArmyList, Option, Remark } from '../list.ts';
import { keptNotes, textFor } from '../notes.ts';
import { finderOf } from '../words.ts';
import { isModelProfile, type Model, modelOf } from './model.ts';

const chemNamed = finderOf(CHEMS);
const TIER = /\btier ([1-3])$/i;
const PLOY = /^(?:faction )?ploy ?[:–-] ?/i;

/** A crew has exactly one Leader. */
function withOneLeader(models: readonly Model[], remarks: Remark[]): Model[] {
  const leaders = models.filter(({ rank }) => rank === 'leader');
  const leader =
    leaders[0] ?? models.filter(({ rank }) => rank === 'champion').sort((a, b) => b.rating - a.rating)[0];
  if (leader && leaders.length !== 1)
    remarks.push({
      kind: 'guessed',
      unit: leader.name,
      text: `The list has ${leaders.length || 'no'} Leaders, so this model leads.`,
    });
  return models.map((model) => {
    if (model === leader) return { ...model, rank: 'leader' };
    return model.rank === 'leader' ? { ...model, rank: 'champion' } : model;
  });
}

/** The crew's Chems and Faction Ploys, and notes for its other choices and rules. */
function crewKeys(options: readonly Option[], remarks: Remark[]): FileData {
  const chems = options.flatMap(({ name, count }) => {
    const chem = chemNamed(name)?.id;
    // One dose too many is enough for the crew's reader to complain.
    return chem ? Array<string>(Math.min(count, MOST_CHEMS + 1)).fill(chem) : [];
  });
  const rules = options
    .filter(({ name }) => !chemNamed(name) && !TIER.test(name))
    .flatMap((option): RuleNote[] => {
      const described = [
        ...option.profiles.map(({ name }) => ({ name, text: textFor(name, [option]) })),
        ...option.rules,
      ];
      return described.length > 0 ? described : [{ name: option.name }];
    });
  const ploys = rules.filter(({ name }) => PLOY.test(name));
  const { notes: kept = [] } = keptNotes(
    ploys.map((ploy) => ({ ...ploy, name: ploy.name.replace(PLOY, '') })),
    'Faction Ploys',
    remarks,
  );
  return {
    ...(chems.length > 0 && { chems }),
    ...(kept.length > 0 && { ploys: withOwnNames(kept) }),
    ...keptNotes(
      rules.filter((rule) => !ploys.includes(rule)),
      'The whole crew',
      remarks,
    ),
  };
}

export function whyNotACrew({ units }: ArmyList): string | undefined {
  if (units.some(({ kinds }) => kinds.some(({ profile }) => isModelProfile(profile)))) return undefined;
  return (
    'It has no Fallout: Factions profiles, with S, P, E, C, I, A and L, and the referee needs them. ' +
    'Export the list as a roster, or import it for the open table'
  );
}

export function toCrew(list: ArmyList): Converted {
  const remarks: Remark[] = [];
  const found = list.units.flatMap((unit) =>
    unit.kinds.flatMap((kind) => {
      if (isModelProfile(kind.profile))
        return Array<Model>(kind.count ?? 1).fill(modelOf(unit, kind, kind.profile, remarks));
      remarks.push({ kind: 'left-out', unit: kind.name, text: 'The list has no profile for it.' });
      return [];
    }),
  );
  const models = withOneLeader(withOwnNames(found), remarks).map(({ notes, ...model }) => ({
    ...model,
    ...keptNotes(notes, model.name, remarks),
  }));
  const tier = list.options.map(({ name }) => TIER.exec(name)?.[1]).find(Boolean);
  if (!tier) remarks.push({ kind: 'guessed', text: 'The list gives no Tier, so the crew is of Tier 1.' });
  const isVeteran = sum(models, ({ rating }) => rating) > MAX_RATING;
  if (isVeteran)
    remarks.push({
      kind: 'guessed',
      text: `Its Ratings come to more than ${MAX_RATING}, so it is taken to be a veteran crew.`,
    });
  const file = {
    tier: Number(tier ?? 1),
    ...(isVeteran && { veteran: true }),
    ...crewKeys(list.options, remarks),
    models,
  };
  return { file, questions: [], remarks };
}
