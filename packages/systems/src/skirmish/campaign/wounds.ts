import { andThen, certainly } from '../../common/chance.ts';
import type { Roller, RollOdds } from '../../files/campaign.ts';
import { STAT_NAMES } from '../crew.ts';
import { CORE_STATS, type CoreStat, type Phase } from '../files/story-file.ts';
import { D10 } from '../test-dice.ts';
import { careerOf, gain, type Member, memberOf, type StoryCrew, tell } from './crew.ts';
import { byFace, oddsOf } from './dice.ts';
import type { Question } from './question.ts';

const RULE = 'wounds';

type Wound = 'Dead' | 'Injured' | 'Recovers' | 'Recovers, and the crew gains 1 Experience';

function woundOn({ models }: StoryCrew, { rank }: Member, face: number): Wound {
  // A crew's last model survives, so that its story can go on.
  if (face === 1 && models.length > 1) return 'Dead';
  if (face === D10) return 'Recovers, and the crew gains 1 Experience';
  return face <= 5 && rank !== 'grunt' ? 'Injured' : 'Recovers';
}

/** The stat that an injury lowers. With none, the model is Absent. */
function injuryOn(crew: StoryCrew, model: Member, face: number): CoreStat | undefined {
  const stat = CORE_STATS[face - 1];
  return stat && model.stats[stat] > 1 && !careerOf(crew, model).injuries.includes(stat) ? stat : undefined;
}

function woundOdds(crew: StoryCrew, model: Member): RollOdds {
  const injuries = byFace((face) =>
    injuryOn(crew, model, face) ? 'Injured: −1 to a stat' : 'Injured: Absent',
  );
  const wounds = byFace((face) => woundOn(crew, model, face));
  return oddsOf(
    model.name,
    andThen<Wound, string>(wounds, (wound) => (wound === 'Injured' ? injuries : certainly(wound))),
  );
}

function bury(crew: StoryCrew, model: Member, game: string): void {
  const { story } = crew;
  const career = careerOf(crew, model);
  story.fallen.push({ ...career, name: model.name, game });
  story.careers = story.careers.filter((each) => each !== career);
  crew.models = crew.models.filter((each) => each !== model);
}

function rollWound(crew: StoryCrew, phase: Phase, model: Member, dice: Roller): void {
  const face = dice.roll(D10);
  const wound = woundOn(crew, model, face);
  const say = (text: string, ...more: number[]): void =>
    tell(crew, RULE, `${model.name} ${text}`, { dice: [face, ...more] });
  if (wound === 'Dead') {
    bury(crew, model, phase.game?.id ?? '');
    say('is dead');
  } else if (wound === 'Injured') {
    const second = dice.roll(D10);
    const stat = injuryOn(crew, model, second);
    if (stat) {
      model.stats[stat] -= 1;
      careerOf(crew, model).injuries.push(stat);
      phase.lowered.push({ id: model.id, stat });
    } else model.absent = true;
    say(
      stat ? `is injured: ${STAT_NAMES[stat]} falls to ${model.stats[stat]}` : 'is injured, and Absent',
      second,
    );
  } else if (wound === 'Recovers') say('recovers');
  else {
    gain(crew, 'experience', 1);
    say('recovers, the wiser for it: 1 Experience');
  }
}

export function askWounds(crew: StoryCrew, phase: Phase): Question | undefined {
  const fated = (fate: string): Member[] =>
    (phase.game?.played ?? []).flatMap((part) => (part.fate === fate && memberOf(crew, part.id)) || []);
  const down = fated('down');
  // There are no wounds after a crew's first game, which is before it has a Home Turf.
  if (!crew.story.homeTurf || down.length === 0) return undefined;
  const asleep = fated('asleep').map(({ name }) => ` ${name} was only Tranquilized.`);
  return {
    title: 'Wounds',
    prompt: `A die for each model that was Incapacitated.${asleep.join('')}`,
    options: [
      {
        id: 'roll',
        label: 'Roll for wounds',
        odds: down.map((model) => woundOdds(crew, model)),
        take(dice) {
          for (const model of down) rollWound(crew, phase, model, dice);
          phase.step = 'outcome';
        },
      },
    ],
  };
}
