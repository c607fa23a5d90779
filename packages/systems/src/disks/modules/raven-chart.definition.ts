import type { RuleEntry } from '@sandtable/engine';
import { z } from 'zod';
import { entry, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';
import { CARDS, type Card } from '../cards.ts';
import {
  DEAREST,
  describeRow,
  effectOfSpell,
  isCastOnAttacker,
  type Row,
  SPELLS,
  type Spell,
} from '../chart.ts';

const few = z.int().min(1).max(6).describe('How many weak-spirits, whirlwinds or prairie-ticks');
const cost = z.int().min(1).max(DEAREST);
const costs = z
  .tuple([cost, cost])
  .refine(([least, most]) => least <= most, 'the lower cost comes first')
  .describe('The least and the most that a weak spirit’s unit may cost');
// YAML reads a bare 10 as a number, and a K as text.
const card = z
  .literal([...CARDS, 10, 9, 8, 7, 6, 5, 4, 3, 2])
  .transform((face) => String(face) as Card)
  .describe('The card that Raven is dealt');

const rowSchema = z.discriminatedUnion('does', [
  z.strictObject({ card, does: z.enum(Object.keys(SPELLS) as Spell[]).describe('What he does on it') }),
  z.strictObject({ card, does: z.literal('weak-spirits'), count: few, costs }),
  z.strictObject({ card, does: z.enum(['whirlwinds', 'prairie-ticks']), count: few }),
  z.strictObject({
    card,
    does: z.literal('lightning'),
    jolt: z.int().min(1).max(10).describe('The lightning’s Jolt'),
  }),
]) satisfies z.ZodType<Row>;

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

function entryFor(row: Row, spellJolt: number | undefined): RuleEntry {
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

export const ravenChart = defineRule({
  rule: 'raven-chart',
  description: 'What Raven does on each card. It needs raven and spirit-script',
  params: {
    range: z.number().positive().max(96).describe('How far his spells reach. Lightning has no limit'),
    spellJolt: z
      .int()
      .min(1)
      .max(10)
      .optional()
      .describe('The Jolt that comes with a spell on an attacker, if any does'),
    rows: z
      .array(rowSchema)
      .refine(
        (rows) => rows.map((row) => row.card).join() === CARDS.join(),
        'needs a row for each card, from K down to A',
      )
      .describe('One for each card, from K down to A'),
  },
  after: ['raven', 'spirit-script'],
  rulebook({ rows, range, spellJolt }) {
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
    return [chart, ...firsts.map((row) => entryFor(row, spellJolt))];
  },
});
