import { type Chapter, count, type RuleEntry } from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import { entry, goal, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import type { SquadsScenario } from '../files/scenario-file.ts';
import type { ScenarioRule } from '../files/scenario-rules.ts';
import { SCORING } from '../objectives.ts';

function entryFor(params: ScenarioRule): RuleEntry {
  switch (params.rule) {
    case 'place-objectives':
      return entry(
        params.rule,
        'Placing the objectives',
        `Before anyone deploys, the players take turns to put down ${count(params.count, 'objective')}, ` +
          `the first player first. Each keeps at least ${params.fromEdges}″ from every edge and ` +
          `${params.apart}″ from the others.`,
        ruling(
          'If that leaves no room for one, the space between objectives shrinks 1″ at a time until there ' +
            'is. If terrain leaves none even then, the game has fewer.',
        ),
      );
    case 'forced-pick-up':
      return entry(
        params.rule,
        'Picking up',
        inShort(
          `From turn ${params.fromTurn}, a unit that starts or ends its activation within ${params.range}″ of an objective must take it, if it has room.`,
        ),
        `From turn ${params.fromTurn}, a unit has to take an objective that is within ${params.range}″ ` +
          'of one of its models as it activates, or as its activation ends. It takes one at most in an ' +
          'activation, and its owner says which. It has room for as many as its Threat, and they are drawn ' +
          'beside it.',
        ruling('An answer is not an activation. The two halves of a Split have one pick-up between them.'),
      );
    case 'objective-dropped':
      return entry(
        params.rule,
        'Dropping',
        'A destroyed unit leaves its objectives where its last model fell, and any unit may take them.',
      );
    case 'annihilation':
      return goal(
        params.rule,
        'Annihilation',
        'You win at once if your opponent has no model left to command.',
        ruling(
          'A unit that is still waiting at the edge does not count. If both sides fall together, it is a draw.',
        ),
      );
  }
}

/** A scenario's own rules, written from its modules and their parameters. */
export function scenarioChapter({ name, rules, zones, turns, commandPoints }: SquadsScenario): Chapter {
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
        `The first player deploys every unit, and then the other does, within ${formatInches(zones[0]?.shape.radius ?? 0)} of a corner.`,
        ruling(
          'The first player picks the corner, and the other has the one diagonally opposite. Every base ' +
            'is wholly inside the quarter circle. Your edge is the long edge at your corner.',
        ),
        house('Units deploy more than 2″ apart.'),
      ),
      entry(
        'overflow',
        'Overflow',
        'A unit with no room in its corner is a single model at its owner’s edge. It has no dealings ' +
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
      ...rules.map(entryFor),
      goal(
        SCORING,
        'Winning',
        `After turn ${turns}, the side whose units carry more objectives wins.`,
        ruling('If they carry as many, it is a draw.'),
      ),
    ],
  };
}
