import { type Chapter, count, type RuleEntry } from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import { blockKeyEntries, merged, plainVictory } from '../../blocks/files/scenario.ts';
import { everyTableWith, PASSIVE_PLAY } from '../../common/every-table.ts';
import { entry, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { hasRule } from '../../common/scenario-rules.ts';
import { ruleEntries } from '../../files/rule-definition.ts';
import type { Edition } from '../army.ts';
import { VOCABULARY } from '../blocks/vocabulary.ts';
import { definitions } from '../modules/definitions.ts';
import { asPlayed, type RegimentsScenario, variantOf } from '../scenario.ts';
import { earlyMoveName } from '../special/movement.ts';
import { fighting, orders, units } from './core.ts';
import { specialRules } from './special-rules.ts';
import { spells } from './spells.ts';

const everyTable = everyTableWith(
  PASSIVE_PLAY,
  'Their units Halt, and use no rule that acts before or after an order, such as Regeneration. A charge that has not been fought ' +
    'strikes no blow. Its target’s Nerve counts as a double 1, as does any test still owed for their shooting, and the chargers then do as ' +
    'they must when a target holds. Their own units test Nerve as usual.',
);

function unitStrength(edition: Edition): RuleEntry {
  const usual =
    'Unless its army says otherwise, a troop, a Monster or a Titan has Unit Strength 1, a regiment 3, and a horde or a legion 4. ' +
    'Regiments and hordes of rabble, chariots, large cavalry and large or monstrous infantry have 1 less. ' +
    'A swarm has 1, and War Engines and Individuals have none.';
  return entry(
    'unit-strength',
    'Unit Strength',
    ...(edition === 2
      ? [house(`${usual} Damage and wavering never change it.`)]
      : [`${usual} It counts only for scoring, and is halved while the unit is Devastated.`]),
  );
}

/** A scenario's own rules, written from its modules and their parameters. */
function scenarioChapter(scenario: RegimentsScenario): Chapter {
  const { name, zones, turns, extraTurn = true, blocks, rules } = scenario;
  const isPlain = zones.every(
    ({ shape }) => shape.width === scenario.width && shape.depth === zones[0]?.shape.depth,
  );
  const { edition } = variantOf(scenario);
  const early = earlyMoveName(edition);
  const usesStrength = JSON.stringify(rules).includes('"unit-strength"');
  const ownEntries = merged([
    ...(blocks && !hasRule(scenario, 'battle-points') ? plainVictory(VOCABULARY, scenario) : []),
    ...blockKeyEntries(VOCABULARY, scenario),
    ...ruleEntries(definitions, scenario),
  ]);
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
          `the ${early} moves, the winner of a second says who plays first.`,
      ),
      entry(
        'deploy',
        'Deployment',
        `The players alternate drops, wholly within ${isPlain ? `${formatInches(zones[0]?.shape.depth ?? 0)} of their own edge` : 'their own zone'}. ` +
          `Then they alternate ${early} moves.`,
        ruling('Whoever dropped first makes the first.'),
        house(
          '“Place for me” turns a unit only if it has no room facing the enemy: side on, or square to something in ' +
            'its way. One that has no room even so takes no part, and counts as routed.',
        ),
      ),
      entry(
        'turns',
        'Turns',
        `Each player has ${count(turns, 'turn')}, of three phases: Move, Shoot and Melee.${blocks ? ' A round is one turn each.' : ''}`,
      ),
      ...(extraTurn
        ? [
            entry(
              'seventh-turn',
              'One more turn',
              `After turn ${turns} one die is rolled, and on a 4 or more each player has one more.`,
            ),
          ]
        : []),
      ...ownEntries,
      ...(usesStrength ? [unitStrength(edition)] : []),
    ],
  };
}

export function rulebook(scenario: RegimentsScenario): Chapter[] {
  const variant = variantOf(scenario);
  return [
    scenarioChapter(asPlayed(scenario)),
    units(variant),
    orders(variant),
    fighting(variant),
    spells,
    specialRules,
    everyTable,
  ];
}
