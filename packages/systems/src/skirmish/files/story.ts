import type { Force, GameState, Seat } from '@sandtable/engine';
import { type Chronicle, type FileData, type Stories, unitsIn } from '../../files/formats.ts';
import type { Chem, Crew } from '../crew.ts';
import type { SkirmishState } from '../state.ts';
import { recognise } from './identity.ts';
import type { ModelFile } from './model-file.ts';
import { redact } from './redact.ts';
import { gamesOf, storyOf } from './story-file.ts';
import { amountsWith, pastGameOf, winningsOf, without, withPoints } from './winnings.ts';

function chemsOf(crew: FileData): Chem[] {
  return (crew.chems ?? []) as Chem[];
}

function modelsOf(crew: FileData): readonly ModelFile[] {
  return unitsIn(crew.models) as readonly ModelFile[];
}

function add(crew: FileData, game: Chronicle): FileData {
  if (gamesOf(crew).some(({ id }) => id === game.id)) return crew;
  const [story, won] = [storyOf(crew), winningsOf(game)];
  return {
    ...crew,
    chems: [...without(chemsOf(crew), won.used), ...won.found],
    story: {
      ...story,
      ...amountsWith(story, (key) => won[key]),
      control: withPoints(story.control ?? [], game.location, won.control),
      games: [...gamesOf(crew), pastGameOf(game)],
    },
  };
}

/** Recording a game may number every model, which would clash with any edit to the list. Other changes are for an ordinary merge. */
function withNewIds(base: FileData, edited: FileData, added: FileData): FileData {
  const [before, mine, theirs] = [modelsOf(base), modelsOf(edited), modelsOf(added)];
  const plain = (models: readonly ModelFile[]): string =>
    JSON.stringify(models.map(({ id: _id, ...model }) => model));
  if (plain(before) !== plain(theirs) || theirs.every(({ id }, index) => id === before[index]?.id)) return {};
  const now = recognise(before, mine);
  return {
    models: mine.map((model) =>
      now.includes(model) ? { ...model, id: theirs[now.indexOf(model)]?.id } : model,
    ),
  };
}

/** The owner edits only the Chems, the amounts and Control, so the rest of the story is as it was `added`. */
function reconcile(base: FileData, edited: FileData, added: FileData): FileData {
  const [before, mine, theirs] = [storyOf(base), storyOf(edited), storyOf(added)];
  let { control = [] } = mine;
  for (const { location = '', points = 0 } of theirs.control ?? []) {
    const had = before.control?.find((each) => (each.location ?? '') === location)?.points ?? 0;
    control = withPoints(control, location, points - had);
  }
  const known = [...gamesOf(base), ...gamesOf(edited)].map(({ id }) => id);
  const games = [
    ...gamesOf(edited).map((game) => gamesOf(added).find(({ id }) => id === game.id) ?? game),
    ...gamesOf(added).filter(({ id }) => !known.includes(id)),
  ];
  const [used, found] = [without(chemsOf(base), chemsOf(added)), without(chemsOf(added), chemsOf(base))];
  return {
    ...withNewIds(base, edited, added),
    chems: [...without(chemsOf(edited), used), ...found],
    story: {
      ...theirs,
      ...amountsWith(mine, (key) => (theirs[key] ?? 0) - (before[key] ?? 0)),
      control,
      games,
    },
  };
}

export const stories: Stories = {
  add,
  reconcile,
  gamesOf,
  redact,
  progressOf: (crew) => gamesOf(crew).length + (storyOf(crew).turn ?? 0),
  loadCampaign: async () => (await import('../campaign/index.ts')).campaign,
};

/** A player's own crew goes on with the Chems that it has left. What it had for that game alone is gone. */
export function afterGame(crew: Force, state: GameState, seat: Seat): Crew {
  const { edge: _edge, ...rest } = crew as Crew;
  return { ...rest, chems: (state as SkirmishState).stashes[seat].chems };
}
