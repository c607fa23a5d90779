import type { RuleEntry } from '@sandtable/engine';
import { entry, goal, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { describeRow, effectOfSpell, isCastOnAttacker, type Row, SPELLS, type Spell } from '../chart.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';

export function ravenEntries({ jokerDamage = 1 }: ParamsOf<'raven'>): RuleEntry[] {
  const deadly = `In a brawl or a Jolt, each dead joker that he or a spirit throws is ${jokerDamage} damage, not 1.`;
  return [
    entry(
      'raven',
      'Raven',
      inShort(
        'Raven never moves, blocks sight, and cannot be pinned or brawled. Each turn, his card picks what he does.',
      ),
      'His Vitality is your strength. He always has a card, and wins every tie. He blocks sight, and cannot be pinned, brawled or moved through.',
      ruling('He never moves.'),
      ...(jokerDamage > 1 ? [house(deadly)] : []),
    ),
    goal('raven-destroyed', 'Winning', 'You win when Raven is destroyed.'),
    goal(
      'silver-only',
      'Silver only',
      'Of all your weapons, only silver bullets hurt Raven: 2 damage for each that hits.',
    ),
  ];
}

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

function entryFor(row: Row, { spellJolt }: ParamsOf<'raven-chart'>): RuleEntry {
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
        'A Whirlwind (Initiative 6, Pace 4, Jolt 2) appears on Raven and moves at once. It ignores terrain, and cannot be shot or brawled.',
        ruling(
          'It cannot be pinned. It Jolts the first attacker that it lands on, or that lands on it, and is gone.',
        ),
        house('It is 1.5″ across.'),
      );
    case 'prairie-ticks':
      return entry(
        row.does,
        'Prairie Ticks',
        inShort(
          'Ticks brawl hard, and ignore terrain, cover included. They are Small, so a shot at one has one bullet fewer.',
        ),
        'A Prairie Tick (Initiative 1, Pace 4, Brawlin’ 4, Vitality 2) appears on Raven and moves at ' +
          'once. It ignores terrain, and is Small: shooters are at −1 against it.',
        ruling(
          'Ticks and Whirlwinds may overlap Raven until that first move ends, and one with nowhere to ' +
            'end it is not summoned. With no attacker left unpinned, that move is toward your Home. ' +
            'Ignoring terrain, they neither stop for Buildings nor are slowed in them, and they have no cover.',
        ),
        house('A Tick is 1″ across, and the −1 is one bullet fewer.'),
      );
    case 'lightning':
      return entry(
        row.does,
        'Lightning',
        inShort(`Jolt ${row.jolt} on every attacker in Raven’s sight that is not in or behind hard cover.`),
        `Jolt ${row.jolt} on every attacker in Raven’s sight, at any range. It comes before any other Ace.`,
        ruling('It spares one that is in or behind hard cover, even though he can see it.'),
      );
    default: {
      const effect = effectOfSpell(row.does, spellJolt);
      const kills =
        spellJolt && isCastOnAttacker(row.does)
          ? 'the one that the Jolt is likeliest to kill, weighted by its cost, and between equals '
          : '';
      return entry(
        row.does,
        SPELLS[row.does].name,
        inShort(`A spell of Raven’s, until the turn ends. ${effect}.`),
        house(`${effect}. He picks ${kills}${SPELL_TARGETS[row.does]}.`),
      );
    }
  }
}

export function chartEntries(params: ParamsOf<'raven-chart'>): RuleEntry[] {
  const { rows, range } = params;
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
  return [chart, ...firsts.map((row) => entryFor(row, params))];
}
