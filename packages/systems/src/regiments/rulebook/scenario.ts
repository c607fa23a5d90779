import { type Chapter, count, type RuleEntry } from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import { entry, goal, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import type { RegimentsScenario } from '../files/scenario-file.ts';
import type { ScenarioRule } from '../files/scenario-rules.ts';

function entryFor(params: ScenarioRule, hasPushTokens: boolean): RuleEntry {
  switch (params.rule) {
    case 'token-drop':
      if (!hasPushTokens)
        return entry(
          params.rule,
          'The token',
          'There is one, the Golden Token. It is placed after deployment, and before any Vanguard move.',
        );
      return entry(
        params.rule,
        'The tokens',
        inShort('Put each of your Push tokens in your zone: on the ground, or on a unit that will carry it.'),
        `Each player has ${count(params.count, 'Push token')}, and each is a drop. It goes in their ` +
          'zone, on the ground or on a unit already there that can carry it. After deployment, and before ' +
          'any Vanguard move, the Golden Token is placed.',
      );
    case 'pick-up':
      return entry(
        params.rule,
        'Picking up',
        inShort(
          'A unit that ends a phase on a token may take it, whoever’s it was. War Engines and Individuals never carry.',
        ),
        'A unit that is on a token at the end of any phase may take it, whoever it first belonged to, ' +
          'and may hold any number. War Engines and Individuals never carry, but a token that an enemy ' +
          'stands over cannot be taken.',
        ruling(
          'A unit is on a token when it covers any part of it, and so is an enemy that denies it. You are ' +
            'asked once; a token that you leave stays on offer for the end of any later phase, and you are ' +
            'asked again before the game can end. Vanguard is ' +
            'not a phase. A unit deployed onto a token can take it in its first turn only by Halting, at the ' +
            'end of the Move phase.',
        ),
        ruling(
          params.carryingSpeed
            ? `A carrier’s Speed is at most ${params.carryingSpeed}.`
            : 'Carrying does not slow a unit.',
        ),
      );
    case 'token-dropped':
      return entry(
        params.rule,
        'Routed by shooting',
        'The unit’s tokens are left anywhere within its footprint.',
        ruling('Its owner says where.'),
      );
    case 'token-captured':
      return entry(
        params.rule,
        'Routed in melee',
        'The victor shares the routed unit’s tokens among the units in that combat that can carry.',
        ruling('If none can, the victor places them within its footprint.'),
      );
    case 'battle-points': {
      const { within, push, golden, bonus, attrition } = params;
      const worth = hasPushTokens
        ? `${push.across} for each Push token and ${golden.across} for the Golden Token. Any other scores ${push.short} and ${golden.short}`
        : `${golden.across} for the Golden Token. Any other scores ${golden.short}`;
      return goal(
        params.rule,
        'Battle Points',
        inShort(
          `Tokens win the game. They score most if their carrier ends it wholly within ${within}″ of the enemy’s long edge.`,
        ),
        `After the last turn, a carrier wholly within ${within}″ of the enemy’s long edge scores ` +
          `${worth}. The higher total wins, and adds ${bonus}. Then each side adds 1 for every full ` +
          `${attrition} points of enemy units routed.`,
        ruling(
          'Attrition never changes the winner. A tie on tokens is a draw, and nobody has the bonus. If a ' +
            'player concedes, the other wins and has it, and the rest is scored as it stands.',
        ),
      );
    }
  }
}

/** A scenario's own rules, written from its modules and their parameters. */
export function scenarioChapter({ name, rules, zones, turns }: RegimentsScenario): Chapter {
  const hasPushTokens = rules.some((params) => params.rule === 'token-drop' && params.count > 0);
  return {
    title: name,
    entries: [
      entry(
        'roll-off',
        'Roll-offs',
        inShort(
          'The higher die wins: first for the choice of an edge, and after deployment to say who plays first.',
        ),
        'The higher die wins. The winner of the first picks a long edge and makes the first drop. After ' +
          'the Vanguard moves, the winner of a second says who plays first.',
      ),
      entry(
        'deploy',
        'Deployment',
        `The players alternate drops, wholly within ${formatInches(zones[0]?.shape.depth ?? 0)} of their own edge. Then they alternate Vanguard moves.`,
        ruling('Whoever dropped first makes the first.'),
        house(
          '“Place for me” turns a unit only if it has no room facing the enemy: side on, or square to something in ' +
            'its way. One that has no room even so takes no part, and counts as routed.',
        ),
      ),
      entry(
        'turns',
        'Turns',
        `Each player has ${count(turns, 'turn')}, of three phases: Move, Shoot and Melee.`,
      ),
      entry(
        'seventh-turn',
        'One more turn',
        `After turn ${turns} one die is rolled, and on a 4 or more each player has one more.`,
      ),
      ...rules.map((params) => entryFor(params, hasPushTokens)),
    ],
  };
}
