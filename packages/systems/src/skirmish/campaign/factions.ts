// What a crew's faction gives it: models to recruit, two favourite stats, and its limits.
import { parse } from 'yaml';
import { best } from '../../common/best.ts';
import { lazy } from '../../common/lazy.ts';
import { sum } from '../../common/sum.ts';
import { CREW_TEXTS } from '../crews/index.ts';
import { crewFileSchema } from '../files/crew-file.ts';
import { diceOf, type ModelFile } from '../files/model-file.ts';
import { CORE_STATS, type CoreStat } from '../files/story-file.ts';
import { careerOf, type Member, type StoryCrew } from './crew.ts';

type Favourites = [CoreStat, CoreStat];

const FAVOURITES: Readonly<Record<string, Favourites>> = {
  'dust-drovers': ['P', 'C'],
  'toll-gang': ['S', 'E'],
  'pylon-wardens': ['E', 'I'],
  'glowmire-kin': ['A', 'I'],
};

const LIMITS = { champions: [3, 4, 5], upgrades: [3, 5, 7], control: [5, 10, 15] } as const;
const MOST_PROFILES = 48;

const shipped = lazy(() => CREW_TEXTS.map((text) => crewFileSchema.parse(parse(text))));

export function limitOn(
  { tier, faction }: Pick<StoryCrew, 'tier' | 'faction'>,
  what: keyof typeof LIMITS,
): number {
  return (faction?.[what] ?? LIMITS[what])[tier - 1] ?? 0;
}

/** Two models with the same kit are one kind of recruit, whatever they are called. */
function kitOf({ rank, rating, health, stats, perks = [], weapons }: ModelFile): string {
  return JSON.stringify([
    rank,
    rating,
    health,
    stats,
    perks,
    weapons.map(({ name: _name, ...weapon }) => weapon),
  ]);
}

/** The ready-made crew that half of these models come from, by their names or their kit. */
function originOf(models: readonly ModelFile[]): string | undefined {
  const shared = (crew: { models: ModelFile[] }): number =>
    models.filter((model) =>
      crew.models.some((each) => each.name === model.name || kitOf(each) === kitOf(model)),
    ).length;
  const nearest = best(shipped(), shared);
  return nearest && 2 * shared(nearest) >= models.length ? nearest.id : undefined;
}

/** The stats that most of its weapons test, and then those in which it is best. */
function strengthsOf(models: readonly ModelFile[]): Favourites {
  const weapons = models.flatMap((model) => model.weapons);
  const uses = (stat: CoreStat): number => weapons.filter((weapon) => diceOf(weapon).stat === stat).length;
  const total = (stat: CoreStat): number => sum(models, ({ stats }) => stats[stat]);
  const [first = 'S', second = 'P'] = CORE_STATS.toSorted((a, b) => uses(b) - uses(a) || total(b) - total(a));
  return [first, second];
}

export function favouritesOf({ faction, models }: StoryCrew): Favourites {
  return faction?.favourites ?? FAVOURITES[faction?.id ?? ''] ?? strengthsOf(models);
}

/** Writes down what its file leaves unsaid, so that it does not drift as the crew changes. */
export function settleFaction(crew: StoryCrew): void {
  crew.faction = { ...crew.faction, id: crew.faction?.id ?? originOf(crew.models) };
  crew.faction.favourites = favouritesOf(crew);
}

function isAsHired(crew: StoryCrew, model: Member): boolean {
  const { injuries, upgrades } = careerOf(crew, model);
  return (
    injuries.length + upgrades.length === 0 &&
    model.weapons.every(({ modifications }) => !modifications?.length)
  );
}

function distinct(profiles: readonly ModelFile[]): ModelFile[] {
  const kits = profiles.map(kitOf);
  return profiles.filter((profile, index) => kits.indexOf(kitOf(profile)) === index);
}

/** Notes each model's profile, before a Story Phase can change or kill it. */
export function keepProfiles(crew: StoryCrew): void {
  const fresh = crew.models
    .filter((model) => isAsHired(crew, model))
    .map(({ id: _id, absent: _absent, picture: _picture, ...profile }) => profile);
  // The profile of a model that its owner has edited replaces the one that was kept.
  const older = crew.story.profiles.filter(
    (old) => !fresh.some((now) => now.name === old.name && now.rank === old.rank),
  );
  crew.story.profiles = JSON.parse(JSON.stringify(distinct([...older, ...fresh]).slice(-MOST_PROFILES)));
}

export function recruitsFor({ story, faction }: StoryCrew): ModelFile[] {
  return distinct([...story.profiles, ...(shipped().find(({ id }) => id === faction?.id)?.models ?? [])]);
}
