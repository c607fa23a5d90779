// How a rival spends a Story Phase. It keeps its numbers up, improves its best models, and saves for the next Tier.

import { best } from '../../../common/best.ts';
import type { Answer } from '../../../files/campaign.ts';
import type { FileData } from '../../../files/formats.ts';
import type { Perk } from '../../crew.ts';
import { countRank } from '../../files/line-up.ts';
import { diceOf } from '../../files/model-file.ts';
import type { Phase } from '../../files/story-file.ts';
import { pointsAt } from '../../same-place.ts';
import { ACTIONS, type ActionId } from '../actions/index.ts';
import { RANK_NAMES } from '../actions/recruit.ts';
import { scoutOptions } from '../actions/scout.ts';
import { careerOf, type Member, memberOf, openCrew, present, type StoryCrew } from '../crew.ts';
import { limitOn } from '../factions.ts';
import { hasMetGoals, TOP_TIER, tierPrice } from '../goals.ts';
import { questionFor } from '../phase.ts';
import { isOpen, type Option } from '../question.ts';
import { dearest, subjectOf, varied } from './taste.ts';

/** With fewer models than this, it hires before it saves. */
const FULL_STRENGTH = 6;

/** Given the open options, less the way out. Undefined takes the way out, or else the first. */
type Policy = (options: readonly Option[], crew: StoryCrew, phase: Phase) => Option | undefined;

function needsLeader(crew: StoryCrew): boolean {
  const { models } = crew;
  return countRank(models, 'leader') === 0 && countRank(models, 'champion') < limitOn(crew, 'champions');
}

/** The Caps that it is not saving for anything. */
export function spareCaps(crew: StoryCrew): number {
  if (needsLeader(crew) || crew.models.length < FULL_STRENGTH) return 0;
  return crew.story.caps - (crew.tier < TOP_TIER && hasMetGoals(crew) ? tierPrice(crew) : 0);
}

const recruit: Policy = (options, crew) => {
  const leader = dearest(options.filter(({ group }) => group === RANK_NAMES.leader));
  if (leader) return leader;
  const isShort = crew.models.length < FULL_STRENGTH;
  // The last place among the Champions is kept for a Leader.
  const wanted = options.filter(({ group }) => !needsLeader(crew) || group === RANK_NAMES.grunt);
  return isShort
    ? best(wanted, ({ price = 0 }) => -price)
    : dearest(wanted.filter(({ price = 0 }) => price <= spareCaps(crew)));
};

function statWorth({ weapons, rank }: Member, stat: string): number {
  if (stat === 'health') return 6;
  if (stat === 'E' || weapons.some((weapon) => diceOf(weapon).stat === stat)) return 5;
  if (stat === 'L') return 4;
  return rank === 'leader' && (stat === 'C' || stat === 'I') ? 3 : Number(stat === 'I');
}

function perkWorth({ weapons, rank }: Member, perk: string): number {
  const carries = (type: string): number => Number(weapons.some((weapon) => weapon.type === type));
  const worth: Partial<Record<Perk, number>> = {
    toughness: 6,
    rifleman: 5 * carries('rifle'),
    'big-leagues': 5 * carries('melee'),
    sniper: 4 * carries('rifle'),
    gunslinger: 4 * carries('pistol'),
    inspirational: rank === 'leader' ? 4 : 0,
    sprint: 3,
    medic: 2,
  };
  return worth[perk as Perk] ?? 1;
}

function byWorth(worth: (model: Member, subject: string) => number): Policy {
  return (options, crew) =>
    best(options, (option) => {
      const model = memberOf(crew, option.unit);
      // Rolling a useless die again costs nothing.
      return option.id.startsWith('again:') ? Infinity : model ? worth(model, subjectOf(option)) : 0;
    });
}

const MODIFICATION_WORTH: Readonly<Record<string, number>> = { die: 4, pierce: 3, maim: 2, range: 1 };

const POLICIES: Partial<Record<Phase['step'], Policy>> & Record<ActionId, Policy> = {
  'home-turf': (options, crew) => varied(options, crew),
  control: (options, { story }) => best(options, ({ location }) => -pointsAt(story.control, location)),
  'move-turf': ([first]) => first,
  chems: ([first], crew) => (spareCaps(crew) <= 0 ? first : undefined),
  actions: chooseAction,
  recruit,
  restore: byWorth(statWorth),
  barter: ([richest]) => richest,
  scout: (options, { story }) => best(options, ({ location }) => location === story.homeTurf),
  'scout-with': (options, crew) => scoutAmong(options, crew),
  // Champions outlive their wounds more often, so they keep what they learn.
  train: (options, crew) =>
    best(
      options,
      ({ unit }) => memberOf(crew, unit)?.rank !== 'grunt',
      ({ price = 0 }) => -price,
    ),
  upgrade: byWorth(statWorth),
  perk: byWorth(perkWorth),
  modify: byWorth(({ rating }, id) => rating * (MODIFICATION_WORTH[id] ?? 0)),
  tier: ([rise]) => rise,
};

/** It risks only a Grunt, with good eyes and nothing learnt. */
function scoutAmong(options: readonly Option[], crew: StoryCrew): Option | undefined {
  const spare = present(crew).filter(
    (model) => model.rank === 'grunt' && model.stats.P >= 4 && careerOf(crew, model).upgrades.length === 0,
  );
  const scout = best(
    spare,
    ({ stats }) => stats.P,
    ({ rating }) => -rating,
  );
  return options.find(({ unit }) => unit === scout?.id);
}

function chooseAction(options: readonly Option[], crew: StoryCrew, phase: Phase): Option | undefined {
  const wants = (id: ActionId): boolean =>
    !!POLICIES[id](ACTIONS[id].options(crew, phase).filter(isOpen), crew, phase);
  const shouldScout =
    spareCaps(crew) > 0 &&
    crew.story.scouting.every(({ points }) => points === 0) &&
    scoutAmong(scoutOptions(crew, phase), crew);
  const order = [
    wants('recruit') && 'recruit',
    'train',
    'recuperate',
    'modify',
    shouldScout && 'scout',
    'barter',
  ];
  return order.flatMap((id) => options.find((option) => option.id === id) ?? [])[0];
}

export function advise(force: FileData): Answer | undefined {
  const crew = openCrew(force);
  const options = crew && questionFor(crew)?.options.filter(isOpen);
  if (!options) return undefined;
  const { phase, turn } = crew.story;
  const wanted =
    phase &&
    POLICIES[phase.step]?.(
      options.filter(({ role }) => !role),
      crew,
      phase,
    );
  const option = wanted ?? options.find(({ role }) => role) ?? options[0];
  return option && { turn, choice: option.id };
}
