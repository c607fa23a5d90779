import type { Chapter } from '@sandtable/engine';
import { convention, entry, house, inShort, prohibition, ruling } from '../../common/rule-paragraphs.ts';

export const units: Chapter = {
  title: 'Units and terrain',
  entries: [
    convention(
      'units',
      'Units',
      'A unit is 1 to 10 models on round bases, and has a Threat Cost. Dice are d6, and low is good.',
      house(
        'Its models have Move, Aim, Resolve and Wounds. A weapon has a range, a rate of fire and a Force, and one for close combat has a range of 2″.',
      ),
    ),
    prohibition(
      'coherency',
      'Coherency',
      'Each model is within 2″ of another of its unit, after every move.',
      ruling('The unit must be one connected group: two pairs that stand apart will not do.'),
    ),
    prohibition(
      'spacing',
      'Spacing',
      house(
        'Bases never overlap, and stay on the table and 1″ from enemies. No model goes further than its allowance.',
      ),
      ruling('A model may pass through its friends, but keeps its 1″ from enemies all the way.'),
    ),
    prohibition(
      'terrain',
      'Blocking terrain',
      house('Ruins, monoliths and crystals stop both movement and sight.'),
    ),
    entry(
      'cover',
      'Cover',
      inShort(
        'A unit with at least half its models in craters, fungus groves or rubble has +1 to its saves.',
      ),
      house(
        'Craters, fungus groves and rubble are cover. A unit with at least half its models in cover has +1 to its saves.',
      ),
      ruling('A model is in cover if any of its base is.'),
    ),
  ],
};

export const commands: Chapter = {
  title: 'Commands',
  entries: [
    prohibition(
      'tags',
      'Tags',
      inShort(
        'A command such as Run or Shoot tags its unit until the turn ends, and no unit can take the same tag twice.',
      ),
      'A unit cannot take a command that would give it a tag that it already has. Tags clear when the turn ends.',
    ),
    prohibition(
      'two-moves',
      'Two moves a turn',
      house('A unit takes at most two Move, Split or Ditch commands a turn, answers included.'),
    ),
    entry('move', 'Move', 'Each model goes up to its Move. It adds no tag.'),
    entry(
      'run',
      'Run',
      'Each model goes up to twice its Move, but not into or through cover. It adds the Run tag.',
      ruling('A model that starts in cover may Run out of it, and must end clear.'),
    ),
    entry('shoot', 'Shoot', 'Every model with range and sight fires at one unit. It adds the Shoot tag.'),
    entry(
      'assault',
      'Assault',
      'A Run, and then a Shoot. It adds both tags.',
      ruling('The target is named with the move, and must be in range and sight of where it ends.'),
    ),
    entry(
      'defend',
      'Defend',
      'The unit has +1 Resolve, and suffers no criticals, against the next damage. It adds the Defend tag.',
      ruling(
        'It covers the whole of the next attack that scores a hit, and lapses when the turn ends. Two do not add up.',
      ),
    ),
    entry(
      'ditch',
      'Ditch',
      inShort('The unit Moves and then Defends, but takes both the Run and the Shoot tag.'),
      'A Move, and then as Defend. It adds the Run and Shoot tags.',
    ),
    entry(
      'split',
      'Split',
      'A Move that ends in two coherent groups more than 2″ apart, which become two units. It adds no tag.',
      house(
        'It takes Threat 2 or more. The owner divides the Threat, at least 1 each, and the objectives, within what each can carry. Both keep the unit’s tags.',
      ),
      ruling(
        'They are divided after the move. Both keep its count of moves, and its Defend. If Snap Fire leaves only one group, it was a Move.',
      ),
    ),
    entry('discard', 'Discarding', 'A player may throw a command point away in place of an activation.'),
  ],
};

export const reactions: Chapter = {
  title: 'Reactions',
  entries: [
    entry(
      'reaction',
      'Answering',
      inShort(
        'A command’s target may answer with Shoot, Move, Defend or Ditch, for a command point and its side’s next activation.',
      ),
      'A command is declared in full before anything moves. Its target may answer with Shoot, Move, ' +
        'Defend or Ditch. An answer costs a command point and that player’s next activation, and cannot ' +
        'itself be answered. Then the active unit moves, the answering unit moves, and both shoot at once.',
      ruling(
        'A command has one answer at most, which obeys the unit’s tags and adds its own. A Shoot is at the attacker, where its move will end.',
      ),
    ),
    entry(
      'snap-fire',
      'Snap Fire',
      inShort(
        'A unit may answer an enemy’s move by firing first, whatever its tags: one die for each weapon, and only a 1 hits.',
      ),
      'A unit that can see and reach a mover may answer a Move, Run, Split or Ditch, whatever its tags. ' +
        'It fires before the move, with one die for each weapon, and hits on a 1.',
      ruling(
        'Each model still fires one weapon, and a 1 is still a critical. It adds no tag. The casualties ' +
          'come off so as to keep coherency where the move will end.',
      ),
    ),
    entry(
      'lost-shot',
      'A lost shot',
      'If an answer takes the target out of range or sight, the shot is not fired, and adds no Shoot tag.',
    ),
  ],
};

export const shooting: Chapter = {
  title: 'Shooting',
  entries: [
    prohibition(
      'sight',
      'Range and sight',
      house('Sight runs from centre to centre, and only blocking terrain stops it.'),
      ruling('A model fires if one and the same enemy model is in its range and its sight.'),
    ),
    entry(
      'critical',
      'Hits and criticals',
      inShort('Each die at or under the shooter’s Aim hits. A 1 is a critical, and wounds with no save.'),
      house(
        'Each model fires one weapon, with a die for each point of its rate of fire. At or under Aim ' +
          'hits, and a 6 never does. A 1 is a critical, and wounds outright.',
      ),
      ruling(
        'The table picks each model’s weapon: of those that reach, the one that wounds most on average.',
      ),
    ),
    entry(
      'resolve',
      'Saves',
      inShort('The target saves a hit by rolling at or under its Resolve less the weapon’s Force.'),
      house(
        'Against any other hit the target rolls at or under its Resolve less the weapon’s Force, and is unhurt. A 1 always saves, and a 6 never does.',
      ),
    ),
    entry(
      'casualties',
      'Casualties',
      house(
        'A wounded model is finished before another is wounded. Casualties come off so as to keep coherency, the farthest from the shooter first.',
      ),
      ruling(
        'If the unit would come apart by losing its wounded model, the wounds that would kill it pass to one that it can spare.',
      ),
    ),
  ],
};
