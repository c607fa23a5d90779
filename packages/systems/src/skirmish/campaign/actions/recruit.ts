import { LONGEST_NAME } from '../../../files/fields.ts';
import { PERKS, STATS } from '../../crew.ts';
import { nextId } from '../../files/identity.ts';
import { countRank, GRUNTS_PER_CHAMPION, mostGrunts } from '../../files/line-up.ts';
import { MOST_MODELS, type ModelFile } from '../../files/model-file.ts';
import type { Phase } from '../../files/story-file.ts';
import { careerOf, gain, idsIn, type StoryCrew, tell } from '../crew.ts';
import { limitOn, recruitsFor } from '../factions.ts';
import { type Option, priced } from '../question.ts';
import { countAction } from './action.ts';

export const RANK_NAMES = { leader: 'Leader', champion: 'Champion', grunt: 'Grunt' } as const;

/** The Absent count toward every limit. */
function whyNoRoom(crew: StoryCrew, { rank }: ModelFile): string | false {
  const { models, tier } = crew;
  const grunts = countRank(models, 'grunt');
  const most = limitOn(crew, 'champions');
  if (models.length >= MOST_MODELS) return `A crew has at most ${MOST_MODELS} models`;
  if (rank === 'grunt')
    return grunts >= mostGrunts(models) && `A crew has at most ${GRUNTS_PER_CHAMPION} Grunts per Champion`;
  if (rank === 'leader' && countRank(models, 'leader') > 0) return 'The crew has a Leader';
  return (
    models.length - grunts >= most && `At Tier ${tier} a crew has at most ${most} Champions, with its Leader`
  );
}

/** Nobody takes the name of one of the fallen. */
function freshName({ models, story }: StoryCrew, wanted: string): string {
  const taken = [...models, ...story.fallen].map(({ name }) => name);
  const stem = wanted.replace(/ \d+$/, '').slice(0, LONGEST_NAME - 4);
  let name = wanted;
  for (let number = 2; taken.includes(name); number += 1) name = `${stem} ${number}`;
  return name;
}

function describeKit({ stats, health, perks = [], weapons }: ModelFile): string {
  const numbers = `${STATS.map((stat) => `${stat}${stats[stat]}`).join(' ')}, Health ${health}`;
  return [
    numbers,
    ...perks.map((perk) => PERKS[perk].name),
    ...weapons.map(({ name, test }) => `${name} (${test})`),
  ].join(', ');
}

export function recruitOptions(crew: StoryCrew, phase: Phase): Option[] {
  const ranks = Object.keys(RANK_NAMES);
  const profiles = recruitsFor(crew).toSorted((a, b) => ranks.indexOf(a.rank) - ranks.indexOf(b.rank));
  return profiles.map((profile, index) => {
    const usual = freshName(crew, profile.name);
    return {
      id: `hire:${index + 1}`,
      label: profile.name,
      group: RANK_NAMES[profile.rank],
      detail: describeKit(profile),
      name: usual,
      ...priced(crew, 'caps', profile.rating, whyNoRoom(crew, profile)),
      take(_dice, name = usual) {
        countAction(crew, phase);
        gain(crew, 'caps', -profile.rating);
        const model = { ...profile, name, id: nextId([...crew.models, ...idsIn(crew.story)]) };
        crew.models.push(model);
        careerOf(crew, model);
        tell(crew, 'recruit', `${name} joins as a ${RANK_NAMES[profile.rank]}, for ${profile.rating} Caps`);
      },
    };
  });
}
