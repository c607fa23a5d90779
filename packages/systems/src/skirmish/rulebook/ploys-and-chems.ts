import type { Chapter, Passage } from '@sandtable/engine';
import { entry, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { CHEM_IDS, CHEMS, type Chem, MOST_DOSES, RARE_FIND } from '../crew.ts';

const CHEM_RULINGS: Partial<Record<Chem, Passage>> = {
  'rad-x': ruling('It is given in your own Turn, to any of your models.'),
  'nuka-cola': ruling('It widens the acting model’s Control Area, and a second adds nothing.'),
  stimpak: ruling('A model that takes it before any Action becomes the acting model.'),
  buffout: ruling('It is declared before the roll, and counts against the attack’s Critical Effect too.'),
  'psycho-jet': ruling(
    'The Fatigue comes back as the dice are thrown. A Turn still has two Actions at most.',
  ),
  whiskey: ruling(
    'It is taken before the roll, and raises only the number to roll: it does not help against Unwieldy, or against Damage.',
  ),
  'med-x': ruling('It is given in your own Turn, once to a model. Scenarios still count the printed Health.'),
  'nuka-cola-dark': ruling(
    'A model that takes it before any Action becomes the acting model. It adds to a Nuka-Cola.',
  ),
  'day-tripper': ruling('A model that takes it before any Action becomes the acting model.'),
};

export const ploysAndChems: Chapter = {
  title: 'Ploys and Chems',
  entries: [
    entry(
      'ploys',
      'Ploys',
      inShort('A Ploy costs a Ploy Token, and is not an Action. Your tokens must last the whole game.'),
      'A crew has as many Ploy Tokens as its Tier, to last the game. A Ploy costs one, and is not an ' +
        'Action. Each crew may use each Ploy once, the scenario’s too, except Lucky Break.',
    ),
    entry('teamwork', 'Teamwork', 'At the end of your Turn, take another with another model.'),
    entry(
      'second-wind',
      'Second Wind',
      'At the start of your Turn, an Exhausted model recovers 1 Fatigue and acts.',
    ),
    entry(
      'lucky-break',
      'Lucky Break',
      'After rolling a Test, and before Luck adds any dice, roll the misses again.',
      ruling(
        'It works once a Test, on an Unlucky one too, and a Luck Die stays a Luck Die. Rolls that are not Tests have no misses.',
      ),
    ),
    entry(
      'faction-ploys',
      'Faction Ploys',
      inShort('A crew’s own Ploy costs a Ploy Token, and the players apply its effect by hand.'),
      'A crew may have Ploys of its own. Each costs a Ploy Token, and works once a game.',
      house(
        'The referee takes the token and logs the Ploy, and the players apply its effect by corrections. ' +
          'It is played in your own Turn. If its text names another moment, pay for it in the nearest Turn.',
      ),
    ),
    entry(
      'chems',
      'Chems',
      'Chems are found by Rummaging, or brought from earlier games. The whole crew shares them, and taking one is not an Action. ' +
        `A crew holds ${MOST_DOSES} doses of a Chem at most.`,
      ruling('A crew that brings more keeps them, and finds no more of that Chem.'),
    ),
    ...CHEM_IDS.map((chem) => {
      const { name, cost, effect } = CHEMS[chem];
      const passage = CHEM_RULINGS[chem];
      return entry(
        chem,
        name,
        inShort(`A Chem, good for one use. ${effect}.`),
        `${effect}. ${cost === undefined ? `It is Rare: a Rummage of ${RARE_FIND} or more finds it` : `It costs ${cost} to find`}.`,
        ...(passage ? [passage] : []),
      );
    }),
  ],
};
