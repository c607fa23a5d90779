// The rules edit a checked copy of a crew's file, which is then laid over the original.

import type { Refusal, RuleId } from '@sandtable/engine';
import { sum } from '../../common/sum.ts';
import type { StoryLine } from '../../files/campaign.ts';
import { type FileData, unitsIn } from '../../files/formats.ts';
import type { Chem, Perk } from '../crew.ts';
import { type CrewFile, crewFileSchema } from '../files/crew-file.ts';
import { numbered } from '../files/identity.ts';
import { MAX_RATING, type ModelFile } from '../files/model-file.ts';
import { type Career, type Story, storySchema } from '../files/story-file.ts';
import { type Amount, plus } from '../files/winnings.ts';

/** In a draft, a model carries its own picture. */
export type Member = ModelFile & { id: number; picture?: unknown };

export interface StoryCrew
  extends Pick<CrewFile, 'name' | 'tier' | 'veteran' | 'faction' | 'ploys' | 'notes'> {
  chems: Chem[];
  models: Member[];
  story: Story;
}

export function refuse(rule: RuleId, text: string): Refusal {
  return { refusal: { rule, text } };
}

export const DAMAGED = 'This crew has a mistake in it. Mend it in the builder first';

/** Every id that the story has used. */
export function idsIn({ careers = [], fallen = [], waiting = [], phase }: Partial<Story>): { id: number }[] {
  return [...careers, ...fallen, ...waiting.flatMap(({ played }) => played), ...(phase?.game?.played ?? [])];
}

/** Undefined if it is damaged. */
export function openCrew({ pictures: _pictures, ...file }: FileData): StoryCrew | undefined {
  const drafts = unitsIn(file.models).map((model): FileData => Object(model));
  const { data } = crewFileSchema.safeParse({
    ...file,
    models: drafts.map(({ picture: _picture, ...model }) => model),
  });
  if (!data || data.models.length === 0) return undefined;
  const story = data.story ?? storySchema.parse({});
  const models = data.models.map((model, index) => ({ ...model, picture: drafts[index]?.picture }));
  return { ...data, story, models: numbered(models, idsIn(story)) };
}

export function closeCrew(file: FileData, { tier, faction, chems, models, story }: StoryCrew): FileData {
  const isLiving = ({ unit }: FileData): boolean => models.some(({ name }) => name === String(unit).trim());
  const pictures = file.pictures && unitsIn(file.pictures).filter(isLiving);
  // As JSON, so that no key is left undefined, and no two models share a part.
  return JSON.parse(JSON.stringify({ ...file, tier, faction, chems, models, story, pictures }));
}

export function memberOf({ models }: StoryCrew, id: number | undefined): Member | undefined {
  return models.find((model) => model.id === id);
}

export function present({ models }: StoryCrew): Member[] {
  return models.filter(({ absent }) => !absent);
}

export function ratingOf(models: readonly { readonly rating: number }[]): number {
  return sum(models, ({ rating }) => rating);
}

export function hasPerk({ perks }: ModelFile, perk: Perk): boolean {
  return !!perks?.includes(perk);
}

/** A model that has no career yet is given an empty one. */
export function careerOf({ story }: StoryCrew, { id }: Member): Career {
  const known = story.careers.find((career) => career.id === id);
  if (known) return known;
  const career = { id, games: 0, kills: 0, injuries: [], upgrades: [], learnt: [] };
  story.careers.push(career);
  return career;
}

export function gain({ story }: StoryCrew, key: Amount, amount: number): void {
  story[key] = plus(story[key], amount);
}

export function tell(
  { story }: StoryCrew,
  rule: RuleId,
  text: string,
  roll?: Pick<StoryLine, 'dice' | 'need'>,
): void {
  story.log.push({
    rule,
    text,
    ...(roll?.dice && { dice: [...roll.dice] }),
    ...(roll?.need && { need: roll.need }),
  });
}

export function gainExperience(crew: StoryCrew, rule: RuleId, why: string): void {
  gain(crew, 'experience', 1);
  tell(crew, rule, `${why}: 1 Experience`);
}

export function raiseRating(model: Member, by: number): void {
  model.rating = Math.min(MAX_RATING, model.rating + by);
}
