import type { StorySummary, UnitStory } from '../../files/campaign.ts';
import type { FileData } from '../../files/formats.ts';
import { PERKS, STAT_NAMES } from '../crew.ts';
import { scoutingLeft } from '../files/redact.ts';
import type { Career } from '../files/story-file.ts';
import { MODIFICATIONS } from './actions/modify.ts';
import { UPGRADE_NAMES } from './actions/upgrades.ts';
import { careerOf, type Member, openCrew, present, ratingOf } from './crew.ts';
import { goalsOf } from './goals.ts';

export function unitStory(
  { id, games, kills, injuries, upgrades, learnt }: Career,
  model: Pick<Member, 'name' | 'weapons' | 'absent'>,
): UnitStory {
  return {
    id,
    name: model.name,
    games,
    kills,
    injuries: injuries.map((stat) => `−1 ${STAT_NAMES[stat]}`),
    upgrades: [
      ...upgrades.map((upgrade) => `+1 ${UPGRADE_NAMES[upgrade]}`),
      ...learnt.map((perk) => PERKS[perk].name),
      ...model.weapons.flatMap(({ name, modifications = [] }) =>
        modifications.map((each) => `${name}: ${MODIFICATIONS[each].name}`),
      ),
    ],
    isAbsent: !!model.absent,
  };
}

export function summaryOf(force: FileData): StorySummary | undefined {
  const crew = openCrew(force);
  if (!crew) return undefined;
  const { caps, parts, experience, isRetired, homeTurf, control, fallen, phase, waiting, log } = crew.story;
  return {
    tier: crew.tier,
    reputation: ratingOf(present(crew)),
    caps,
    parts,
    experience,
    isRetired: !!isRetired,
    home: homeTurf,
    control: control.filter(({ points }) => points > 0),
    scouting: scoutingLeft(force),
    goals: goalsOf(crew),
    units: crew.models.map((model) => unitStory(careerOf(crew, model), model)),
    fallen: fallen.map((career) => ({
      ...unitStory(career, { name: career.name, weapons: [] }),
      game: career.game,
    })),
    waiting: [...(phase?.game ? [phase.game] : []), ...waiting].map(({ id }) => id),
    log,
  };
}
