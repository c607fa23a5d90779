// A crew that its owner has edited, while the server added a game or a Story Phase's choices to it.
import type { Holding } from '../../files/campaign.ts';
import { type FileData, type Stories, type UnitMerger, unitsIn } from '../../files/formats.ts';
import type { Chem } from '../crew.ts';
import { recognise } from './identity.ts';
import type { ModelFile } from './model-file.ts';
import { gamesOf, storyOf } from './story-file.ts';
import { amountsWith, without, withPoints } from './winnings.ts';

type Three<T> = readonly [base: T, edited: T, added: T];

function each<T>([base, edited, added]: Three<FileData>, part: (crew: FileData) => T): Three<T> {
  return [part(base), part(edited), part(added)];
}

/** Model by model, so that a death, a recruit or an Upgrade does not clash with an edit beside it. Undefined if one model does. */
function mergeModels(
  [before, mine, theirs]: Three<readonly ModelFile[]>,
  merge: UnitMerger,
): FileData[] | undefined {
  const [edited, added] = [recognise(before, mine), recognise(before, theirs)];
  const kept = mine.flatMap((model) => {
    const index = edited.indexOf(model);
    const [was, now] = [before[index], added[index]];
    if (!was) return [model];
    return now ? [merge(was, model, now)] : [];
  });
  const all = [...kept, ...theirs.filter((model) => !added.includes(model))];
  return all.every((model) => model !== undefined) ? all : undefined;
}

function mergeHoldings([before = [], mine = [], theirs = []]: Three<
  readonly Holding[] | undefined
>): readonly Holding[] {
  return theirs.reduce((held, { location = '', points = 0 }) => {
    const had = before.find((holding) => (holding.location ?? '') === location)?.points ?? 0;
    return withPoints(held, location, points - had);
  }, mine);
}

function mergeChems([before, mine, theirs]: Three<readonly Chem[]>): Chem[] {
  return [...without(mine, without(before, theirs)), ...without(theirs, before)];
}

/** Of the story, the owner edits only the keys that are on the builder's form. The rest is as it was `added`. */
export const reconcile: Stories['reconcile'] = (base, edited, added, mergeUnit) => {
  const crews = [base, edited, added] as const;
  const [before, mine, theirs] = each(crews, storyOf);
  const known = [...gamesOf(base), ...gamesOf(edited)].map(({ id }) => id);
  const games = [
    ...gamesOf(edited).map((game) => gamesOf(added).find(({ id }) => id === game.id) ?? game),
    ...gamesOf(added).filter(({ id }) => !known.includes(id)),
  ];
  const models = mergeModels(
    each(crews, (crew) => unitsIn(crew.models) as readonly ModelFile[]),
    mergeUnit,
  );
  return {
    ...(models && { models }),
    chems: mergeChems(each(crews, (crew) => (crew.chems ?? []) as Chem[])),
    story: {
      ...theirs,
      ...amountsWith(mine, (key) => (theirs[key] ?? 0) - (before[key] ?? 0)),
      control: mergeHoldings([before.control, mine.control, theirs.control]),
      ...((mine.scouting || theirs.scouting) && {
        scouting: mergeHoldings([before.scouting, mine.scouting, theirs.scouting]),
      }),
      ...(theirs.homeTurf === before.homeTurf &&
        mine.homeTurf !== before.homeTurf && { homeTurf: mine.homeTurf }),
      games,
    },
  };
};
