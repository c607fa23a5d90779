import { type Problem, Unreadable } from '@sandtable/engine';
import { z } from 'zod';
import { sum } from '../../common/sum.ts';
import { frontMatter, keyOf } from '../../files/fields.ts';
import { type FileData, type Meter, totalOf, unitsIn } from '../../files/formats.ts';
import { FILE_LIMITS } from '../../files/limits.ts';
import { notesSchema } from '../../files/notes.ts';
import { picturesSchema, strayPictures } from '../../files/pictures.ts';
import { problemIf, repeatedNames } from '../../files/problems.ts';
import { read } from '../../files/read.ts';
import { CHEMS, type Crew } from '../crew.ts';
import { countRank, GRUNTS_PER_CHAMPION, hasLosses, lineUp, mostGrunts } from './line-up.ts';
import { MAX_RATING, MOST_MODELS, modelProblems, modelSchema, profileOf } from './model-file.ts';
import { factionSchema, hasPlayed, MOST_CHEMS, storySchema } from './story-file.ts';

export const crewFileSchema = z.strictObject({
  ...frontMatter,
  system: z.literal('skirmish'),
  tier: z.int().min(1).max(3).meta({ title: 'Tier', description: 'How many Ploy Tokens it has in a game' }),
  veteran: z
    .boolean()
    .optional()
    .meta({
      title: 'Veteran',
      description: `It has played elsewhere, so its Ratings may total over ${MAX_RATING}`,
    }),
  chems: z.array(keyOf(CHEMS)).max(MOST_CHEMS).default([]).meta({ title: 'Chems' }),
  ploys: notesSchema.meta({
    title: 'Faction Ploys',
    description: 'Each spends a Ploy Token, once a game. The players apply its effect by hand',
    examples: [[{ name: 'A Ploy of its own' }]],
  }),
  notes: notesSchema.meta({ ...notesSchema.meta(), title: 'Crew rules played by hand' }),
  models: z.array(modelSchema).max(MOST_MODELS).meta({ title: 'Models' }),
  faction: factionSchema.optional(),
  story: storySchema.optional(),
  pictures: picturesSchema,
});

export type CrewFile = z.output<typeof crewFileSchema>;

/** The crew that plays. */
function crewOf(file: CrewFile): Crew {
  const { format: _format, system: _system, veteran: _veteran, faction: _faction, story, ...crew } = file;
  const playing = lineUp(file);
  return {
    ...crew,
    ...playing,
    models: playing.models.map(profileOf),
    ...(story?.scouting.length && { scouting: story.scouting }),
    ...(story?.edge && { edge: story.edge }),
  };
}

/** Losses may leave a crew with no Leader, with too few Champions for its Grunts, or with a Grunt to lead it. */
function rankProblems(file: CrewFile): Problem[] {
  const { models } = file;
  const isWhole = !hasLosses(file);
  const leaders = countRank(models, 'leader');
  return [
    ...models.flatMap(({ rank, health }, index) =>
      problemIf(
        health < 2 && (rank === 'champion' || (rank === 'leader' && isWhole)),
        ['models', index, 'health'],
        'a Champion has Health 2 or more',
      ),
    ),
    ...problemIf(leaders > 1 || (isWhole && leaders === 0), ['models'], 'a crew has exactly one Leader'),
    ...problemIf(
      !isWhole && models.every(({ absent }) => absent),
      ['models'],
      'a crew needs a model that is not Absent',
    ),
    ...problemIf(
      isWhole && countRank(models, 'grunt') > mostGrunts(models),
      ['models'],
      `a crew has at most ${GRUNTS_PER_CHAMPION} Grunts per Champion`,
    ),
  ];
}

function crewProblems(file: CrewFile): Problem[] {
  const { models } = file;
  const rating = sum(models, (model) => model.rating);
  return [
    ...repeatedNames(models, ['models']),
    ...repeatedNames(file.ploys ?? [], ['ploys']),
    ...models.map(profileOf).flatMap(modelProblems),
    ...rankProblems(file),
    ...problemIf(
      isNewCrew(file) && rating > MAX_RATING,
      ['models'],
      `a new crew’s Ratings total at most ${MAX_RATING}, not ${rating}`,
    ),
    ...strayPictures(file, models),
  ];
}

function isNewCrew(file: FileData): boolean {
  return file.veteran !== true && !hasPlayed(file);
}

export const crewSchema = crewFileSchema.transform(crewOf);

export function readCrew(data: unknown): Crew {
  // Its problems are those of the whole file, with the Absent in their places.
  const file = read(crewFileSchema, data);
  const [crew, problems] = [crewOf(file), crewProblems(file)];
  if (problems.length > 0) throw new Unreadable(problems.slice(0, FILE_LIMITS.problems), crew);
  return crew;
}

export function crewMeters(draft: FileData): Meter[] {
  const models = unitsIn(draft.models);
  return [
    { label: 'Rating', used: totalOf(models, 'rating'), ...(isNewCrew(draft) && { most: MAX_RATING }) },
    {
      label: 'Grunts',
      used: countRank(models, 'grunt'),
      [hasLosses(draft) ? 'usual' : 'most']: mostGrunts(models),
    },
    { label: 'Models', used: models.length, most: MOST_MODELS },
  ];
}
