import type { RuleEntry } from '@sandtable/engine';
import { entry, goal, house, inShort, ruling } from '../../common/passages.ts';
import { describeRow, type Row, SPELLS, type Spell } from '../chart.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';

export const ravenEntries: RuleEntry[] = [
  entry(
    'raven',
    'Raven',
    inShort(
      'Raven never moves, blocks sight, and cannot be pinned or brawled. Each turn, his card picks what he does.',
    ),
    'His Vitality is your strength. He always has a card, and wins every tie. He never moves, blocks sight, and cannot be pinned, brawled or moved through.',
  ),
  goal('raven-destroyed', 'Winning', 'You win when Raven is destroyed.'),
  goal(
    'silver-only',
    'Silver only',
    'Of all your weapons, only silver bullets hurt Raven: 2 damage for each that hits.',
  ),
];

const SPELL_TARGETS: Readonly<Record<Spell, string>> = {
  'back-to-nature':
    'one with a gun: out of a brawl if he can, then with the most silver, then the most bullets',
  'spirit-of-wolf':
    'the best brawler that has yet to move, and never one that the Graveyard holds to one flip',
  'spirit-warrior': 'one in a brawl, or else the nearest to an attacker of those that have yet to move',
  'shadow-man': 'the one that most guns bear on',
  curse:
    'the one with the most silver that can still fight this turn. It always throws at least one, and its Gadget checks are unchanged',
};

function entryFor(row: Row): RuleEntry {
  switch (row.does) {
    case 'weak-spirits':
      return entry(
        row.does,
        'Weak Spirits',
        inShort(
          'A unit of the defending outfit rises in the Graveyard as a spirit, and pins an attacker if it can.',
        ),
        'The defending outfit waits in stacks by cost. A Weak Spirit is drawn at random from one, and ' +
          'rises in the Graveyard, pinning an attacker if it can. It has its unit’s stats, and makes no ' +
          'Gadget checks.',
        ruling(
          'If only one is left, or the Graveyard has room for only one, one rises. It has no card until the next turn.',
        ),
      );
    case 'whirlwinds':
      return entry(
        row.does,
        'Whirlwinds',
        inShort(
          'A Whirlwind cannot be fought. It gives Jolt 2 to the first attacker that it meets, and is gone.',
        ),
        'A Whirlwind (1.5″; Initiative 6, Pace 4) appears on Raven and moves at once. It ignores terrain, and cannot be shot, brawled or pinned.',
        ruling('It gives Jolt 2 to the first attacker that it lands on, or that lands on it, and is gone.'),
      );
    case 'prairie-ticks':
      return entry(
        row.does,
        'Prairie Ticks',
        inShort(
          'Ticks ignore terrain and brawl hard. They are Small, so a shot at one has one bullet fewer.',
        ),
        'A Prairie Tick (1″; Initiative 1, Pace 4, Brawlin’ 4, Vitality 2) appears on Raven and moves at ' +
          'once. It ignores terrain, and is Small: a shot at it has one bullet fewer.',
        ruling(
          'Ticks and Whirlwinds may overlap Raven until that first move ends, and one with nowhere to ' +
            'end it is not summoned. With no attacker left unpinned, that move is toward your Home. ' +
            'Ignoring terrain, they neither stop for Buildings nor are slowed in them, but they have cover ' +
            'like anyone else.',
        ),
      );
    case 'lightning':
      return entry(
        row.does,
        'Lightning',
        `Jolt ${row.jolt} on every attacker in Raven’s sight, at any range, that is not in or behind hard cover. It comes before any other Ace.`,
      );
    default: {
      const { name, effect } = SPELLS[row.does];
      return entry(
        row.does,
        name,
        inShort(`A spell of Raven’s, until the turn ends. ${effect}.`),
        house(`${effect}. He picks ${SPELL_TARGETS[row.does]}.`),
      );
    }
  }
}

export function chartEntries({ rows, range }: ParamsOf<'raven-chart'>): RuleEntry[] {
  const firsts = rows.filter((row, index) => rows.findIndex(({ does }) => does === row.does) === index);
  const chart = entry(
    'raven-chart',
    'Raven’s chart',
    inShort('Raven’s card picks a row of his chart. A row that cannot happen passes to the next one down.'),
    `His card picks the row. ${rows.map((row) => `${row.card}: ${describeRow(row)}.`).join(' ')}`,
    `A row that cannot happen passes to the next one down. His spells reach ${range}″, need sight, and go to the target that serves him best.`,
    ruling('A spell that could make no difference to anyone in reach this turn cannot happen.'),
    house('Spells last until the turn ends. Lightning with nobody to strike does nothing.'),
  );
  return [chart, ...firsts.map(entryFor)];
}
