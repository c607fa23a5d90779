import type { Chapter } from '@sandtable/engine';
import { convention, inShort, ruling } from '../../common/rule-paragraphs.ts';

export const fromEarlierGames: Chapter = {
  title: 'From earlier games',
  entries: [
    convention(
      'underdog',
      'The underdog',
      'In a campaign, the crew with the lower Reputation has an extra Ploy Token for each full 50 that it is behind, and 3 at most.',
    ),
    convention(
      'scouting-points',
      'Scouting Points',
      inShort('A Scouting Point rolls a Rummage die again. Before Round 1 they also move models 3″.'),
      'A crew may spend the Scouting Points that it has in the game’s Location. Before Round 1 it may move models up to 3″ each, but not ' +
        'into the enemy’s Setup Area. The first costs 1, the second 2, and so on. It may also roll one die of a Rummage again, for 1.',
      ruling(
        'These moves come after all other setting up, and the crew with the Initiative Token makes its own first. A model moves once, takes no ' +
          'Fatigue, and must end more than 1″ from every enemy. One that already stands in the enemy’s Setup Area may move within it.',
      ),
      ruling(
        'A crew may roll Rummage dice again for as long as it pays, after a Spotter’s free roll. It keeps the points that it does not spend.',
      ),
    ),
  ],
};
