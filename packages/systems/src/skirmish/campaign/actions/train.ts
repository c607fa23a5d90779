import type { RollOdds } from '../../../files/campaign.ts';
import { PERK_IDS, PERKS, type Perk, STAT_NAMES } from '../../crew.ts';
import type { Phase } from '../../files/story-file.ts';
import { D10 } from '../../test-dice.ts';
import {
  careerOf,
  gain,
  hasPerk,
  type Member,
  memberOf,
  raiseRating,
  type StoryCrew,
  tell,
} from '../crew.ts';
import { byFace, FACES, oddsOf, roll } from '../dice.ts';
import { limitOn } from '../factions.ts';
import { countToward } from '../goals.ts';
import { describeAmount, isOpen, type Option, priced, type Question } from '../question.ts';
import { countAction, whyIdle } from './action.ts';
import {
  levelOf,
  ratingFor,
  UPGRADE_NAMES,
  type Upgrade,
  upgradePrice,
  upgradesOn,
  whyAtLimit,
} from './upgrades.ts';

const RULE = 'train';

function canRise(crew: StoryCrew, model: Member): boolean {
  return FACES.some((face) => upgradesOn(crew, face).some((upgrade) => !whyAtLimit(crew, model, upgrade)));
}

function whyUntrainable(crew: StoryCrew, phase: Phase, model: Member): string | undefined {
  const most = limitOn(crew, 'upgrades');
  if (hasPerk(model, 'programmed')) return `${model.name} is Programmed`;
  if (phase.trained.includes(model.id)) return `${model.name} has trained in this Story Phase`;
  if (careerOf(crew, model).upgrades.length >= most)
    return `At Tier ${crew.tier} a model has at most ${most} Upgrades`;
  return canRise(crew, model) ? whyIdle(phase, model) : `${model.name} can rise no further`;
}

function dieOdds(crew: StoryCrew): RollOdds {
  const meaning = (face: number): string => {
    const names = upgradesOn(crew, face).map((upgrade) => UPGRADE_NAMES[upgrade]);
    return names.length > 2 ? 'Any stat but Luck' : names.join(' or ');
  };
  return oddsOf('Each of two dice', byFace(meaning));
}

export function trainOptions(crew: StoryCrew, phase: Phase): Option[] {
  const odds = [dieOdds(crew)];
  return crew.models.map((model) => {
    const price = upgradePrice(crew, model);
    const currency = hasPerk(model, 'all-the-toys') ? 'parts' : 'experience';
    const number = careerOf(crew, model).upgrades.length + 1;
    return {
      id: `train:${model.id}`,
      label: model.name,
      unit: model.id,
      detail: `Upgrade ${number}${number % 2 === 0 && !hasPerk(model, 'beast') ? ', with a perk' : ''}`,
      odds,
      ...priced(crew, currency, price, whyUntrainable(crew, phase, model)),
      take(dice) {
        countAction(crew, phase);
        gain(crew, currency, -price);
        phase.trained.push(model.id);
        phase.upgrade = { id: model.id, dice: roll(dice, 2) };
        phase.step = 'upgrade';
        tell(crew, RULE, `${model.name} trains, for ${describeAmount(currency, price)}`, phase.upgrade);
      },
    };
  });
}

function raiseOption(crew: StoryCrew, phase: Phase, model: Member, upgrade: Upgrade): Option {
  const [label, rating] = [
    `${UPGRADE_NAMES[upgrade]} ${levelOf(model, upgrade) + 1}`,
    ratingFor(model, upgrade),
  ];
  return {
    id: `raise:${upgrade}`,
    label,
    unit: model.id,
    detail: `+${rating} Rating`,
    unavailable: whyAtLimit(crew, model, upgrade),
    take() {
      if (upgrade === 'health') model.health += 1;
      else model.stats[upgrade] += 1;
      raiseRating(model, rating);
      const { upgrades } = careerOf(crew, model);
      upgrades.push(upgrade);
      tell(crew, RULE, `${model.name} rises to ${label}, and to Rating ${model.rating}`);
      countToward(crew, 'upgrades', 1);
      phase.step = upgrades.length % 2 === 0 ? 'perk' : 'train';
    },
  };
}

export function askUpgrade(crew: StoryCrew, phase: Phase): Question | undefined {
  const model = memberOf(crew, phase.upgrade?.id);
  if (!model || !phase.upgrade || !canRise(crew, model)) return undefined;
  const faces = phase.upgrade.dice;
  const raises = [...new Set(faces.flatMap((face) => upgradesOn(crew, face)))].map((upgrade) =>
    raiseOption(crew, phase, model, upgrade),
  );
  const rerolls = [...new Set(faces)]
    .filter((face) => upgradesOn(crew, face).every((upgrade) => whyAtLimit(crew, model, upgrade)))
    .map(
      (face): Option => ({
        id: `again:${face}`,
        label: `Roll the ${face} again`,
        unit: model.id,
        odds: [{ ...dieOdds(crew), of: 'The die' }],
        take(dice) {
          const next = dice.roll(D10);
          faces[faces.indexOf(face)] = next;
          tell(crew, RULE, `${model.name} rolls the ${face} again`, { dice: [next] });
        },
      }),
    );
  return {
    title: 'Train',
    prompt: `${model.name} rolled ${faces.join(' and ')}. Keep one.`,
    options: [...raises, ...rerolls],
  };
}

function knows(model: Member, perk: Perk): boolean {
  return (
    hasPerk(model, perk) ||
    (perk === 'rad-resistant' && (hasPerk(model, 'power-armor') || hasPerk(model, 'machine')))
  );
}

export function askPerk(crew: StoryCrew, phase: Phase): Question | undefined {
  const model = memberOf(crew, phase.upgrade?.id);
  if (!model || hasPerk(model, 'beast')) return undefined;
  const options = PERK_IDS.flatMap((perk): Option[] => {
    const { name, effect, learn } = PERKS[perk];
    if (!learn || knows(model, perk)) return [];
    const option: Option = {
      id: `learn:${perk}`,
      label: name,
      unit: model.id,
      detail: effect,
      unavailable:
        model.stats[learn.stat] < learn.least
          ? `It needs ${STAT_NAMES[learn.stat]} ${learn.least}`
          : undefined,
      take() {
        model.perks = [...(model.perks ?? []), perk];
        careerOf(crew, model).learnt.push(perk);
        tell(crew, RULE, `${model.name} learns ${name}`);
        phase.step = 'train';
      },
    };
    return [option];
  });
  return options.some(isOpen)
    ? { title: 'Train', prompt: `${model.name} learns a perk.`, options }
    : undefined;
}
