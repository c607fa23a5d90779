import { type Chapter, count, type RuleEntry } from '@sandtable/engine';
import { entry, goal, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { DOCTORS_OFFICE } from '../deeds.ts';
import type { DisksScenario } from '../files/scenario-file.ts';
import type { ParamsOf, ScenarioRule } from '../files/scenario-rules.ts';
import { ruleOf } from '../rule-of.ts';
import { describeQuiet, STAND_OFF } from '../stand-off.ts';
import { chartEntries, ravenEntries } from './raven.ts';

function townEntries({ buildings, terrains, byCover }: ParamsOf<'random-town'>): RuleEntry[] {
  const drawn = [
    buildings.length > 0 && count(buildings.length, 'Building'),
    terrains.length > 0 && count(terrains.length, 'Terrain'),
  ]
    .filter(Boolean)
    .join(' and ');
  const town = entry(
    'random-town',
    'The Deeds',
    inShort(`The named places on the table are Deeds: ${drawn}, drawn at random for each game.`),
    `${drawn} are drawn at random${byCover ? ', and laid in order of their cover' : ''}. The map shows one such draw.`,
    house('The ten Deeds are our own, and so is any distance that the scenario does not give.'),
  );
  if (buildings.length === 0) return [town];
  return [
    town,
    entry(
      'favoured-deed',
      'A favoured Deed',
      inShort('The defending outfit’s units have 1 more Influence in the Deed that favours it.'),
      'If a Deed favours the defending outfit, it is among those drawn.',
      house('It stands as a Building, and that outfit’s units have 1 more Influence in it.'),
    ),
    entry(DOCTORS_OFFICE, 'The Doctor’s Office', house('A unit in it may boot to heal 2.')),
  ];
}

function productionEntry({ home, building, terrain, bonuses }: ParamsOf<'production'>): RuleEntry {
  if (!bonuses && building + terrain === 0) {
    return entry(
      'production',
      'Production',
      `You produce exactly ${home} a turn, so a dearer unit must start on the table.`,
    );
  }
  const plus = bonuses ? ', and units in play add their bonuses' : '';
  return entry(
    'production',
    'Production',
    `A Home produces ${home}, unless the enemy controls it${plus}. The defence gains nothing from its other Deeds.`,
    house(`You also gain ${building} for each Building and ${terrain} for each Terrain that you control.`),
  );
}

const DEFENDER_SCRIPT = entry(
  'defender-script',
  'The defender’s script',
  inShort('The table plays each defender by a fixed script, and the log says which line of it applied.'),
  'A defender follows the first line that applies, and the log says which. 1: use an ability or a Deed, ' +
    'unless that is pointless. 2: pin an attacker in its Building, if one flip does it. 3: shoot the ' +
    'closest attacker that it can. 4: flip once, staying inside, to get closer or gain sight. 5: if ' +
    'outside, head for the nearest Building, shooting if it can. 6: do what is best.',
  ruling(
    'An ability is pointless only when there is nobody to use it on; it is used on whoever is nearest to ' +
      'death. Line 3 passes over an attacker that is out of range or in a brawl. Line 4 looks to the closest ' +
      'attacker, never gives up sight to get closer, and ignores a gain of 0.1″ or less.',
  ),
  house(
    'On line 6, the last defender in a Deed other than its Home stays to hold it. Any other steps toward ' +
      'a Building that you have taken, if one flip makes that the nearest, or out for a shot, or else ' +
      'waits.',
  ),
);

const DEFENDER_RECRUIT = entry(
  'defender-recruit',
  'The defender’s recruits',
  inShort(
    'Jokers send each of the defence’s recruits to a Building that you do not control, or else to its Home.',
  ),
  'For each recruit, a joker is thrown for each Building that you do not control, nearest ' +
    'first. On a dead one it goes there, and with none it goes to its Home. It pins an attacker inside if ' +
    'it can, and otherwise stands where it has a shot.',
  ruling(
    'The defence buys the dearest unit that it can afford, at random among equals, until it can afford ' +
      'none. “Nearest” is to your Home, which counts as a Building while the defence holds it. A recruit ' +
      'that is sent to a full Home stands touching it, or as near as there is room. With no production ' +
      'at all, its dearest unit comes for nothing, but only if its Home has room.',
  ),
);

function entriesFor(params: ScenarioRule): RuleEntry | RuleEntry[] {
  switch (params.rule) {
    case 'random-town':
      return townEntries(params);
    case 'joker-deploy':
      return entry(
        'joker-deploy',
        'The garrison',
        `${params.points} points of defenders start in the two Buildings that face your Home. In random order, a joker sends each to one or the other.`,
        ruling(
          'They cost exactly that, or the most below it that their gang can make, with as many rifles as ' +
            'there can be. Once one Building holds half of them, rounded up, the rest take the other, and ' +
            'when both are full they stand touching one. Each stands where it has a shot at the way out ' +
            'of your Home, and beyond a first-turn pin if it can.',
        ),
      );
    case 'defender-script':
      return DEFENDER_SCRIPT;
    case 'control':
      return goal(
        'control',
        'Control',
        house(
          'A Deed passes to the side whose unpinned units in it have more Influence, and stays theirs until it is taken.',
        ),
        ruling('The defence begins in control of everything but your Home.'),
      );
    case 'boomtown':
      return goal(
        'boomtown',
        'Winning the town',
        ruling(`You win as soon as you hold at least ${params.share}% of the Victory Points.`),
        house(
          `A Home is worth ${params.points.home}, a Building ${params.points.building} and a Terrain ${params.points.terrain}.`,
        ),
      );
    case 'production':
      return productionEntry(params);
    case 'defender-recruit':
      return DEFENDER_RECRUIT;
    case 'raven':
      return ravenEntries(params);
    case 'raven-chart':
      return chartEntries(params);
    case 'spirit-script':
      return entry(
        'spirit-script',
        'The spirits’ script',
        inShort(
          'The table plays each spirit by a fixed script: it goes for the closest attacker that is not pinned.',
        ),
        'A spirit follows the first line that applies, and the log says which. 1: use an ability, unless ' +
          'that is pointless. 2: unless it is in a brawl, move to pin the closest unpinned attacker, and ' +
          'shoot if it can, with the penalty for moving.',
        ruling('Line 1 applies even in a brawl. With no attacker left unpinned, it waits.'),
        house('3: if it can get no nearer, it shoots from where it stands, or waits.'),
      );
    case 'search-and-destroy':
      return goal(
        'search-and-destroy',
        'Search and destroy',
        inShort(
          'Your units search the Deeds that they are in, except your Home, for markers. Each deals Raven 1 damage every turn.',
        ),
        'This takes the place of Control. For each Deed that your units are in, other than your Home, ' +
          `throw as many jokers as their Influence. Each dead one adds a marker, up to ${params.most} on a ` +
          'Deed.',
        ruling(
          'Markers stay, and every turn Raven takes as much damage as there are markers on the table. Pinned units search too.',
        ),
      );
  }
}

function defeatEntry(scenario: DisksScenario): RuleEntry {
  const { turns } = scenario;
  const above = ruleOf(scenario, 'raven')?.extraTurnAbove;
  const spent = 'You lose as soon as you have no unit in play and none that you can recruit';
  if (turns === undefined) {
    return goal(
      'defeat',
      'Losing',
      house(`${spent}.`),
      'There is no turn limit.',
      house(
        `So that a stand-off ends, you also lose after ${STAND_OFF} turns running in which ${describeQuiet(scenario)}.`,
      ),
    );
  }
  const longer = above === undefined ? '' : ` (turn ${turns + 1}, above ${above} points)`;
  return goal('defeat', 'Losing', house(`${spent}, or when turn ${turns} ends${longer}.`));
}

/** A scenario's own rules, written from its modules and their parameters. */
export function scenarioChapter(scenario: DisksScenario): Chapter {
  const { name, rules, strengths, start } = scenario;
  const isHaunted = ruleOf(scenario, 'raven') !== undefined;
  const strength = 'You choose a strength, and the defence is built to match.';
  const muster = `Up to ${start} points of your units start at your Home. The rest wait in your gang stack.`;
  return {
    title: name,
    entries: [
      // Only Ghost Creek's text gives the defence a strength, and only Raven's gives the attacker a start.
      entry(
        'strength',
        'Strength',
        isHaunted ? ruling(strength) : strength,
        'You play the attacker, and the table plays the defence.',
        house(`The choice is ${strengths.join(', ')} points.`),
      ),
      entry('muster', 'Starting units', isHaunted ? muster : ruling(muster)),
      ...rules.flatMap(entriesFor),
      defeatEntry(scenario),
    ],
  };
}
