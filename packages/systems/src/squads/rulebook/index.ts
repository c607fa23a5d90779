import { type Chapter, count } from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import { blockKeyEntries, merged, plainVictory } from '../../blocks/files/scenario.ts';
import { everyTableWith, PASSIVE_PLAY } from '../../common/every-table.ts';
import { entry, goal, house, ruling } from '../../common/rule-paragraphs.ts';
import { hasRule } from '../../common/scenario-rules.ts';
import { ruleEntries } from '../../files/rule-definition.ts';
import { VOCABULARY } from '../blocks/vocabulary.ts';
import { definitions } from '../modules/definitions.ts';
import { SCORING } from '../objectives.ts';
import type { SquadsScenario } from '../scenario.ts';
import { commands, reactions, shooting, units } from './core.ts';

const everyTable = everyTableWith(
  PASSIVE_PLAY,
  'They discard all their command points and answer nothing, and a command that has not been carried out lapses. Their units still make their saves.',
);

/** A scenario's own rules, written from its modules and their parameters. */
function scenarioChapter(scenario: SquadsScenario): Chapter {
  const { name, zones, turns, commandPoints, blocks } = scenario;
  const shape = zones[0]?.shape;
  const place = shape?.kind === 'circle' ? `${formatInches(shape.radius)} of a corner` : 'its own zone';
  return {
    title: name,
    entries: [
      entry(
        'roll-off',
        'The roll-off',
        'Each player rolls a die to settle who is the first player.',
        house('The lower die wins.'),
      ),
      entry(
        'deploy',
        'Deployment',
        `The first player deploys every unit, and then the other does, within ${place}.`,
        shape?.kind === 'circle'
          ? ruling(
              'The first player picks the corner, and the other has the one diagonally opposite. Every base ' +
                'is wholly inside the quarter circle. Your edge is the long edge at your corner.',
            )
          : house(
              'Unless the map gives each side its zone, the first player picks one, and the other has the one opposite. Every base is wholly inside it.',
            ),
        house('Units deploy more than 2″ apart.'),
      ),
      entry(
        'overflow',
        'Overflow',
        'A unit with no room where it deploys is a single model at its owner’s edge. It has no dealings ' +
          'with any other unit until it has activated, that model has moved, and the rest have been set ' +
          'down.',
        ruling(
          'A unit overflows when the table finds no room for it beside those already deployed, but its owner ' +
            'may always try a placement first. The model stands as near the corner as it can ' +
            'be, more than 2″ from other units if the edge has such a spot. It cannot shoot, be shot, ' +
            'answer, block or pick up: others may even stand where it does.',
        ),
        ruling(
          'Its first command is a Move or a Run that leaves room for the rest. The table sets them down ' +
            'one by one, in coherency and as near the entry point as they fit. Where it finds no room, ' +
            'their owner may set them down by hand.',
        ),
      ),
      entry(
        'turns',
        'Turns',
        `The game lasts ${count(turns, 'turn')}.`,
        house('The first player starts the first, and then the start alternates.'),
      ),
      entry(
        'command-points',
        'Command points',
        'The players alternate, each spending a point on one command to one unit. A unit may be activated again and again.',
        house(`Each player has ${commandPoints} a turn. When one has none left, the other spends the rest.`),
      ),
      ...merged([
        ...blockKeyEntries(VOCABULARY, scenario),
        ...ruleEntries(definitions, scenario),
        ...(blocks ? plainVictory(VOCABULARY, scenario) : []),
      ]),
      ...(blocks && !hasRule(scenario, 'forced-pick-up')
        ? []
        : [
            goal(
              SCORING,
              blocks ? 'Objectives' : 'Winning',
              blocks
                ? 'Each objective that a unit carries is worth a point.'
                : `After turn ${turns}, the side whose units carry more objectives wins.`,
              ...(blocks ? [] : [ruling('If they carry as many, it is a draw.')]),
            ),
          ]),
    ],
  };
}

export function rulebook(scenario: SquadsScenario): Chapter[] {
  return [scenarioChapter(scenario), units, commands, reactions, shooting, everyTable];
}
