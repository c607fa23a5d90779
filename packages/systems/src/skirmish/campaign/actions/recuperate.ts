import type { Roller } from '../../../files/campaign.ts';
import { STAT_NAMES } from '../../crew.ts';
import { MOST_STAT } from '../../files/model-file.ts';
import type { CoreStat, Phase } from '../../files/story-file.ts';
import type { Pool } from '../../test-dice.ts';
import { careerOf, hasPerk, type Member, memberOf, present, type StoryCrew, tell } from '../crew.ts';
import { chanceToPass, oddsOf, poolOf, rollTest } from '../dice.ts';
import type { Option, Question } from '../question.ts';
import { spendAction } from './action.ts';

const RULE = 'recuperate';

function oldInjuries(crew: StoryCrew, { lowered }: Phase, model: Member): CoreStat[] {
  return careerOf(crew, model).injuries.filter(
    (stat) => !lowered.some((each) => each.id === model.id && each.stat === stat),
  );
}

/** A Medic adds a die. Several add no more. */
function poolFor(crew: StoryCrew, model: Member): Pool {
  return poolOf(model, present(crew).some((each) => hasPerk(each, 'medic')) ? 3 : 2, 'E');
}

function restore(crew: StoryCrew, model: Member, stat: CoreStat): void {
  const career = careerOf(crew, model);
  career.injuries = career.injuries.filter((each) => each !== stat);
  model.stats[stat] = Math.min(MOST_STAT, model.stats[stat] + 1);
  tell(crew, RULE, `${model.name} is back to ${STAT_NAMES[stat]} ${model.stats[stat]}`);
}

function test(crew: StoryCrew, phase: Phase, model: Member, dice: Roller): void {
  const result = rollTest(dice, poolFor(crew, model));
  tell(crew, RULE, `${model.name} ${result.hits > 0 ? 'passes' : 'fails'} its Test to recuperate`, result);
  const [stat, another] = oldInjuries(crew, phase, model);
  if (result.hits === 0 || !stat) return;
  if (another) phase.recovering.push(model.id);
  else restore(crew, model, stat);
}

export function recuperateOption(crew: StoryCrew, phase: Phase): Option {
  const patients = present(crew).filter((model) => oldInjuries(crew, phase, model).length > 0);
  const isAnyHurt = crew.models.some((model) => careerOf(crew, model).injuries.length > 0);
  const nobody = isAnyHurt ? 'The injured are Absent, or were hurt in this game' : 'No Champion is injured';
  return {
    id: RULE,
    label: 'Recuperate',
    detail: 'Each injured Champion tests Endurance to restore one stat',
    unavailable: patients.length > 0 ? undefined : nobody,
    odds: patients.map((model) => {
      const passes = chanceToPass(poolFor(crew, model));
      return oddsOf(model.name, [
        ['Stays injured', 1 - passes],
        ['Restores a stat', passes],
      ]);
    }),
    take(dice) {
      spendAction(crew, phase);
      for (const model of patients) test(crew, phase, model, dice);
      phase.step = 'restore';
    },
  };
}

export function askToRestore(crew: StoryCrew, phase: Phase): Question | undefined {
  const model = phase.recovering
    .flatMap((id) => memberOf(crew, id) ?? [])
    .find((each) => oldInjuries(crew, phase, each).length > 0);
  if (!model) return undefined;
  const options = oldInjuries(crew, phase, model).map(
    (stat): Option => ({
      id: `restore:${stat}`,
      label: `${STAT_NAMES[stat]} ${model.stats[stat] + 1}`,
      unit: model.id,
      detail: `It is ${model.stats[stat]} now`,
      take() {
        restore(crew, model, stat);
        phase.recovering = phase.recovering.filter((id) => id !== model.id);
      },
    }),
  );
  return { title: 'Recuperate', prompt: `Which stat does ${model.name} restore?`, options };
}
