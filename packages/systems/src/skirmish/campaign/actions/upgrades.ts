// The table of Upgrades: what each face raises, how far, and for what Rating.
import { STAT_NAMES } from '../../crew.ts';
import { MOST_HEALTH, MOST_STAT } from '../../files/model-file.ts';
import { type Career, CORE_STATS } from '../../files/story-file.ts';
import { D10 } from '../../test-dice.ts';
import { careerOf, type Member, type StoryCrew } from '../crew.ts';
import { favouritesOf } from '../factions.ts';

export type Upgrade = Career['upgrades'][number];

export const UPGRADE_NAMES: Readonly<Record<Upgrade, string>> = { ...STAT_NAMES, health: 'Health' };

const RATINGS: Readonly<Record<Upgrade, readonly [champion: number, grunt: number]>> = {
  C: [5, 3],
  I: [5, 3],
  S: [8, 5],
  P: [8, 5],
  A: [8, 5],
  E: [10, 8],
  L: [10, 8],
  health: [15, 10],
};

const CHAMPION_PRICES = [3, 4, 4, 5, 5, 6];
const HIGHEST_PRICE = 7;
const MOST_LUCK = 5;

export function upgradePrice(crew: StoryCrew, model: Member): number {
  return (
    (CHAMPION_PRICES[careerOf(crew, model).upgrades.length] ?? HIGHEST_PRICE) - Number(model.rank === 'grunt')
  );
}

export function ratingFor({ rank }: Member, upgrade: Upgrade): number {
  return RATINGS[upgrade][rank === 'grunt' ? 1 : 0];
}

export function upgradesOn(crew: StoryCrew, face: number): readonly Upgrade[] {
  if (face === D10) return ['L', 'health'];
  const favourites = favouritesOf(crew);
  const faces = CORE_STATS.flatMap((stat) => [stat, ...favourites.filter((each) => each === stat)]);
  const stat = faces[face - 1];
  return stat ? [stat] : CORE_STATS;
}

export function levelOf(model: Member, upgrade: Upgrade): number {
  return upgrade === 'health' ? model.health : model.stats[upgrade];
}

/** A stat is tested against its limit as if it were not injured, since the injury may heal. */
export function whyAtLimit(crew: StoryCrew, model: Member, upgrade: Upgrade): string | undefined {
  const { injuries, upgrades } = careerOf(crew, model);
  if (upgrade === 'health' && upgrades.includes(upgrade)) return 'Health rises only once';
  const most = upgrade === 'health' ? MOST_HEALTH : upgrade === 'L' ? MOST_LUCK : MOST_STAT;
  const unhurt = levelOf(model, upgrade) + injuries.filter((stat) => stat === upgrade).length;
  return unhurt >= most ? `${UPGRADE_NAMES[upgrade]} stops at ${most}` : undefined;
}
