// A crew in words, for its page and its printed roster.
import { count } from '@sandtable/engine';
import { listOf } from '../../blocks/files/phrases.ts';
import { sum } from '../../common/sum.ts';
import type { ForceCards, UnitCard } from '../../files/campaign.ts';
import { type FileData, unitsIn } from '../../files/formats.ts';
import { CHEM_IDS, CHEMS, describePerk, PERKS, RANKS, rangeAndTest, STATS } from '../crew.ts';
import { profileOf } from '../files/model-file.ts';
import { chemsLeft } from '../files/redact.ts';
import { unsettledGames } from '../files/story-file.ts';
import { describeChems } from '../files/winnings.ts';
import { keywords } from '../keywords.ts';
import { levelOf, UPGRADE_NAMES, type Upgrade } from './actions/upgrades.ts';
import { careerOf, type Member, openCrew, type StoryCrew } from './crew.ts';
import { limitOn } from './factions.ts';
import { TOP_TIER, tierPrice } from './goals.ts';
import { unitStory } from './summary.ts';

function statOf(crew: StoryCrew, model: Member, stat: Upgrade): UnitCard['stats'][number] {
  const { injuries, upgrades } = careerOf(crew, model);
  const raised = upgrades.includes(stat) ? 'raised' : undefined;
  return {
    label: stat === 'health' ? UPGRADE_NAMES.health : stat,
    title: UPGRADE_NAMES[stat],
    value: levelOf(model, stat),
    mark: injuries.some((each) => each === stat) ? 'lowered' : raised,
  };
}

function cardOf(crew: StoryCrew, model: Member, pictures: readonly FileData[]): UnitCard {
  const { rank, rating, weapons, perks = [], notes = [] } = profileOf(model);
  const picture = model.picture ?? pictures.find((each) => String(each?.unit).trim() === model.name)?.image;
  return {
    ...unitStory(careerOf(crew, model), model),
    rank: RANKS[rank],
    kind: weapons[0]?.type ?? 'melee',
    picture: typeof picture === 'string' ? picture : undefined,
    stats: [
      ...[...STATS, 'health' as const].map((stat) => statOf(crew, model, stat)),
      { label: 'Rating', title: 'Rating', value: rating },
    ],
    weapons: weapons.map((weapon) => ({
      name: weapon.name,
      profile: rangeAndTest(weapon),
      rules: [...keywords(weapon.traits), ...keywords(weapon.criticals)].map(({ label, meaning }) => ({
        name: label,
        text: meaning,
      })),
    })),
    perks: perks.map((perk) => ({ name: PERKS[perk].name, text: describePerk(perk) })),
    notes,
  };
}

function prospectOf(crew: StoryCrew): string {
  if (crew.story.isRetired) return 'It has met its last Goals, and has retired.';
  if (crew.tier === TOP_TIER) return 'When it has met them all, it retires.';
  return `When it has met them all, Tier ${crew.tier + 1} costs ${tierPrice(crew)} Caps.`;
}

function describeUnsettled(force: FileData): string | undefined {
  const games = unsettledGames(force);
  const [used, found] = [
    games.flatMap(({ winnings }) => winnings.used),
    games.flatMap(({ winnings }) => winnings.found),
  ];
  const spent = sum(games, ({ scoutingSpent }) => scoutingSpent);
  const changes = [
    ...(used.length > 0 ? [`used ${describeChems(used)}`] : []),
    ...(found.length > 0 ? [`found ${describeChems(found)}`] : []),
    ...(spent > 0 ? [`spent ${count(spent, 'Scouting Point')}`] : []),
  ];
  return changes.length > 0 ? `It has ${listOf(changes)}.` : undefined;
}

export function cardsOf(force: FileData): ForceCards | undefined {
  const crew = openCrew(force);
  if (!crew) return undefined;
  const { models, ploys = [], notes = [], story } = crew;
  const chems = chemsLeft(force);
  return {
    units: models.map((model) => cardOf(crew, model, unitsIn(force.pictures))),
    supplies: CHEM_IDS.flatMap((chem) => {
      const [{ name, effect }, doses] = [CHEMS[chem], chems.filter((held) => held === chem).length];
      return doses > 0 ? { name: doses > 1 ? `${name} ×${doses}` : name, text: `${effect}.` } : [];
    }),
    unsettled: describeUnsettled(force),
    notes: [...ploys.map(({ name, text }) => ({ name: `${name} (Ploy)`, text })), ...notes],
    extraActions: story.storyActions,
    mostControl: limitOn(crew, 'control'),
    prospect: prospectOf(crew),
  };
}
