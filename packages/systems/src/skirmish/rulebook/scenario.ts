import { type Chapter, count, type RuleEntry, type Seat } from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import { entry, goal, house, inShort, prohibition, ruling } from '../../common/rule-paragraphs.ts';
import type { SkirmishScenario } from '../files/scenario-file.ts';
import type { ParamsOf, ScenarioRule } from '../files/scenario-rules.ts';

function searchTokens({ roles }: SkirmishScenario, params: ParamsOf<'search-tokens'>): RuleEntry {
  const { count: tokens, first, apart, fromSetupAreas, fromObjectives } = params;
  const objectives = fromObjectives > 0 ? `, ${fromObjectives}″ of an objective` : '';
  return entry(
    'search-tokens',
    'Search Tokens',
    inShort(
      `The players place ${tokens} in turn. Later, a model beside one can Rummage it for Caps and Parts, or a Chem.`,
    ),
    `The players place ${tokens} in turn, the ${roles[first]} first. None may be within ${apart}″ of ` +
      `another${objectives} or ${fromSetupAreas}″ of a Setup Area.`,
    ...(fromObjectives > 0 ? [] : [ruling('Objectives do not restrict them.')]),
    ruling('If no legal spot is left, the spacing shrinks 1″ at a time until there is one.'),
  );
}

function deployment(
  { roles, rules, initiative, custom }: SkirmishScenario,
  { side }: ParamsOf<'deploy'>,
): RuleEntry[] {
  if (rules.find((params) => params.rule === 'deploy')?.side !== side) return [];
  const order = `The ${roles[side]} deploys first.`;
  return [
    entry(
      'deploy',
      'Deployment',
      `Each crew deploys wholly within its Setup Area, and the ${roles[initiative]} takes the Initiative ` +
        'Token. Between friends, whoever chose the scenario is the Attacker.',
      side === initiative || custom
        ? order
        : ruling(
            `${order} Where a scenario’s summary and its full text disagree on the order, the full text wins.`,
          ),
    ),
  ];
}

function retreat({ roles }: SkirmishScenario, { sides, forfeit }: ParamsOf<'retreat'>): RuleEntry {
  const who = sides.length === 2 ? 'Either crew' : sides.map((seat) => `Only the ${roles[seat]}`).join('');
  const cost = forfeit
    ? 'A crew that Retreats loses, whatever the score.'
    : 'It is no loss in itself, so a crew that leads may end the game early.';
  return entry(
    'retreat',
    'Retreat',
    inShort(
      `${who} may Retreat with a Pass, which ends the game after that Round${forfeit ? ', and loses it' : ''}.`,
    ),
    `${who} may Retreat, by declaring it with a Pass. ${cost}`,
    ruling(
      'The Round is played out and scored, and then the game ends. A crew that has been wiped out has not Retreated.',
    ),
  );
}

function storyOutcome({ capsDice, control, experience, storyActions }: ParamsOf<'story-outcome'>): RuleEntry {
  const gains = [
    capsDice > 0 && `the sum of ${count(capsDice, 'die', 'dice')} in Caps`,
    control > 0 && `${control} Control in the game’s Location`,
    experience > 0 && count(experience, 'Experience Point'),
    storyActions > 0 && count(storyActions, 'extra Story Action'),
  ];
  return entry(
    'story-outcome',
    'Story Outcomes',
    `The winner gains ${gains.filter(Boolean).join(' and ') || 'nothing'}.`,
  );
}

function oneOf(seat: Seat): string {
  return seat === 0 ? 'An Attacker' : 'A Defender';
}

function entriesFor(scenario: SkirmishScenario, params: ScenarioRule): RuleEntry | RuleEntry[] {
  const { roles, zones, custom } = scenario;
  switch (params.rule) {
    case 'roll-off':
      return entry(
        'roll-off',
        'The Roll Off',
        inShort('Each player rolls a die, and the lower says which Setup Area is the Attacker’s.'),
        'Each player rolls a die, again on a tie. The lower wins, and says which Setup Area is the Attacker’s.',
        ...(custom ? [] : [ruling(`The Setup Areas are ${formatInches(zones[0]?.shape.width ?? 0)} deep.`)]),
      );
    case 'search-tokens':
      return searchTokens(scenario, params);
    case 'deploy':
      return deployment(scenario, params);
    case 'champion-first':
      return prohibition(
        'champion-first',
        'A Champion first',
        `The ${roles[params.side]} must deploy a Champion in a Setup Area before any other model goes there.`,
      );
    case 'cheese-it':
      return entry(
        'cheese-it',
        'Cheese It!',
        `A Ploy for the ${roles[params.side]}, before the first Turn: each model moves up to ${params.distance}″, staying wholly within its Setup Area.`,
      );
    case 'spook':
      return entry(
        'spook',
        'Don’t Spook Them!',
        inShort(
          `Open Fire or Rummage sends the nearest herd ${params.distance}″ the enemy’s way, unless you outnumber them within ${params.range}″ of it.`,
        ),
        'Open Fire and Rummage may spook the herd nearest to the acting model; its player chooses among ' +
          `herds that are equally near. If that player has more models within ${params.range}″ of the herd ` +
          `than the opponent has, nothing happens. Otherwise it runs ${params.distance}″ toward the ` +
          'opponent’s Setup Area.',
        ruling(
          'This is checked once the Action has resolved, and never for supporters. A tie spooks the ' +
            'herd, and so does having nobody there. It runs along the table’s length, over anything, ' +
            'unless some part of it is already in that Setup Area.',
        ),
        house(
          'If it would end in tall terrain or off the table, it stops at the last clear point of its way.',
        ),
      );
    case 'lasso':
      return entry(
        'lasso',
        'Lasso',
        `A Ploy for either crew, at the start of its Turn: move a herd up to ${params.distance}″ toward a Setup Area.`,
        ruling(
          'Any herd may go, within 45° of straight toward a Setup Area that its centre is not already in. It may ' +
            'cross anything, but must end on the table and clear of tall terrain.',
        ),
      );
    case 'herd-score':
      return goal(
        'herd-score',
        'Claiming herds',
        `When a Round ends, each herd is worth ${count(params.points, 'point')} to the crew with more total Health within ${params.range}″ of it.`,
        ruling(
          'Health is the printed stat, whatever the Injuries. A tie scores nothing, and one model may count for two herds.',
        ),
      );
    case 'carry':
      return entry(
        'carry',
        'Move the Supplies',
        inShort(
          `A model that starts Get Moving within ${params.reach}″ of supplies may carry one token, and moves ${params.slows}″ less.`,
        ),
        `An acting model of either crew that starts Get Moving within ${params.reach}″ of supplies may ` +
          `carry one token, and moves ${params.slows}″ less. Afterwards the token touches the point of its ` +
          'base that is nearest to where the token lay. Nothing stays attached, and models under Movement ' +
          'Orders do not carry.',
        house(
          'If that point is against tall terrain or the table’s edge, the token goes as little further round the base as it must.',
        ),
      );
    case 'get-out':
      return goal(
        'get-out',
        'Get Out of Here!',
        inShort(
          `${oneOf(params.side)} that reaches a short edge with supplies may leave the table with them, for ${count(params.points, 'point')}.`,
        ),
        `${oneOf(params.side)} whose move ends touching a short edge may leave the table with one ` +
          `supplies token that touches its base, for ${count(params.points, 'point')}. It is not ` +
          'Incapacitated, and has not fled.',
        ruling(
          params.needsSupplies
            ? 'Without a token it may not leave.'
            : 'It may also leave without a token, for nothing.',
        ),
      );
    case 'bounty':
      return goal(
        'bounty',
        'Counting the fallen',
        `The ${roles[params.side]} scores the printed Health of each enemy that is Incapacitated. Those that flee or get out give nothing.`,
      );
    case 'retreat':
      return retreat(scenario, params);
    case 'last-out':
      // Told under Winning.
      return [];
    case 'story-outcome':
      return storyOutcome(params);
  }
}

/** A scenario's own rules, written from its modules and their parameters. */
export function scenarioChapter(scenario: SkirmishScenario): Chapter {
  const suddenEnds = scenario.rules.flatMap((params) =>
    params.rule === 'last-out'
      ? `It ends at once when no ${scenario.roles[params.side]} is on the table.`
      : [],
  );
  const victory = goal(
    'victory',
    'Winning',
    `The game lasts ${count(scenario.rounds, 'Round')} at most, and the higher score wins.`,
    ...suddenEnds,
    ruling('Equal scores are a draw, and nobody has the winner’s rewards.'),
  );
  return {
    title: scenario.name,
    entries: [victory, ...scenario.rules.flatMap((params) => entriesFor(scenario, params))],
  };
}
