// Finds the models in a selection. Its `type` is only a hint: catalogues also make models of upgrades and of units.
import { type ListProfile, statOf } from '../list.ts';
import { stemsOf } from '../words.ts';
import type { Selection } from './selections.ts';

const MODEL_TYPES =
  /^(unit|model|profile|operative|fighter|hero|warrior|character|vehicle|walker|monster|creature)s?( (profile|stats|characteristics))?$/i;
const OTHER_TYPES = /weapon|track|damage|wound|table|abilit|wargear|mount|steed/i;
const MOVES = ['M', 'Mv', 'Mov', 'Move', 'Movement', 'Sp', 'Spd', 'Speed'];

/** Models that are chosen together. `gear` is what else is chosen for them. */
export interface ModelGroup {
  readonly name: string;
  readonly count: number;
  readonly profile: ListProfile | undefined;
  readonly holders: readonly Selection[];
  readonly gear: readonly Selection[];
}

/** The models under a selection, and what is left: selections that only group them, and gear that they share. */
export interface Findings {
  readonly models: readonly ModelGroup[];
  readonly holders: readonly Selection[];
  readonly gear: readonly Selection[];
}

function isModelProfile(profile: ListProfile): boolean {
  if (profile.stats.length < 3 || OTHER_TYPES.test(profile.type)) return false;
  return MODEL_TYPES.test(profile.type) || statOf(profile, ...MOVES) !== undefined;
}

function modelProfiles({ profiles }: Selection): ListProfile[] {
  return profiles.filter(isModelProfile);
}

/** “Biker with Flamer” and “10 Bikers” are both named for “Biker”, and “Biker’s Flamer” is not. */
function isNamedFor({ name }: Selection, other: { readonly name: string }): boolean {
  const stem = (text: string): string => stemsOf(text.split(/ w\/| with | on | \(/i, 1)[0] ?? '').join(' ');
  return stem(name) === stem(other.name) && stem(name) !== '';
}

/** The profile that shares most of a model's name. */
function closest(profiles: readonly ListProfile[], name: string): ListProfile | undefined {
  const words = stemsOf(name);
  const likeness = (profile: ListProfile): number =>
    stemsOf(profile.name).reduce((score, word) => score + (words.includes(word) ? 2 : -1), 0);
  return profiles.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** Some catalogues sell models in lots, as “10 Spearmen”, “Spearmen (20) Regiment” or “Spearmen [5]”. A “[1]” marks a unique one. */
function countOf({ name, number }: Selection): number {
  const [, before, after] = /^(\d{1,3})x? \p{L}|^[^([]+[([](\d{1,3})(?: models)?[)\]]/iu.exec(name) ?? [];
  return number * (Number(before ?? after) || 1);
}

function hasTypedModel(selection: Selection): boolean {
  return selection.type === 'model' || selection.children.some(hasTypedModel);
}

function hasModelProfile(selection: Selection): boolean {
  return modelProfiles(selection).length > 0 || selection.children.some(hasModelProfile);
}

/** The children that are models, or that hold some. */
function membersOf(parent: Selection, inherited: readonly ListProfile[]): Selection[] {
  const own = modelProfiles(parent);
  if (parent.type === 'model' && own.length > 0) return parent.children.filter(hasTypedModel);
  const isNamed = (child: Selection): boolean =>
    parent.type !== 'model' && [...own, ...inherited].some((profile) => isNamedFor(child, profile));
  const isSure = (child: Selection): boolean => hasTypedModel(child) || isNamed(child);
  if (parent.type === 'model') return parent.children.filter(isSure);
  // Under a selection with a profile of its own, one upgrade with another profile is a mount, unless it is armed and has comrades.
  const hasComrades = parent.children.some(isSure);
  const isOwnModel = (child: Selection): boolean =>
    own.length === 0 || child.number > parent.number || (hasComrades && child.children.length > 0);
  return parent.children.filter((child) => isSure(child) || (hasModelProfile(child) && isOwnModel(child)));
}

/** `inherited` are the model profiles of the selections above it. */
export function findModels(selection: Selection, inherited: readonly ListProfile[] = []): Findings {
  const own = modelProfiles(selection);
  const profiles = own.length > 0 ? own : inherited;
  const members = new Set(membersOf(selection, inherited));
  const gear = selection.children.filter((child) => !members.has(child));
  const name = selection.name.replace(/^\d{1,3}x? (?=\p{L})/u, '');
  const itself = {
    name,
    count: countOf(selection),
    profile: closest(profiles, name),
    holders: [selection],
    gear,
  };
  if (members.size === 0) return { models: [itself], holders: [], gear: [] };

  const below = [...members].map((member) => findModels(member, profiles));
  const models = below.flatMap((each) => each.models);
  const rest = { holders: below.flatMap((each) => each.holders), gear: below.flatMap((each) => each.gear) };
  // A leader whose followers all have profiles of their own is a model too.
  const isFollowed =
    own.length > 0 &&
    models.every(({ profile }) => profile && !own.some(({ name }) => name === profile.name));
  if (isFollowed) return { ...rest, models: [itself, ...models] };
  const [only] = models;
  // “Archers”, with a profile and their gear, may hold nothing more of their models than “6 Warriors”.
  if (only && models.length === 1 && own.length > 0) {
    const merged = { ...only, name, holders: [selection, ...only.holders], gear: [...gear, ...only.gear] };
    return { ...rest, models: [merged] };
  }
  return { models, holders: [selection, ...rest.holders], gear: [...gear, ...rest.gear] };
}

/** At the top of a force there are also settings, such as the size of the game. */
export function isUnit(selection: Selection, points: number): boolean {
  if (hasTypedModel(selection) || hasModelProfile(selection)) return true;
  return selection.type === 'unit' && (points > 0 || selection.profiles.length > 0);
}
