import { count, type Problem, type RuleEntry, tableShape } from '@sandtable/engine';
import { circle, inches, whollyInside } from '@sandtable/geometry';
import { z } from 'zod';
import { TOKEN_RADIUS } from '../../common/ground.ts';
import { ruling } from '../../common/rule-paragraphs.ts';
import { sum } from '../../common/sum.ts';
import { idSchema, nameSchema } from '../../files/fields.ts';
import { problemIf, repeats } from '../../files/problems.ts';
import { deedsOf, regionProblems, strayKeys, under } from '../files/checks.ts';
import { passagesOf } from '../files/define-block.ts';
import { diceSchema, noteFields, rangeSchema, sideOf } from '../files/fields.ts';
import { listOf, regionIn, sentence } from '../files/phrases.ts';
import { type Context, rulesNamed } from '../files/vocabulary.ts';
import {
  coversSet,
  handOf,
  MARKER_LOOKS,
  type MarkerSet,
  placersOf,
  regionName,
  spotsOf,
  type WhichMarkers,
} from '../params.ts';
import { capitalised, pluralOf, sideName, type Terms } from '../terms.ts';
import { isRelative } from './outlines.ts';
import { placeIn } from './placement.ts';
import { countsIn } from './regions.ts';

const MOST_MARKERS = 40;

export function markersSchema(terms: Terms): z.ZodType<MarkerSet[]> {
  const { sides, impassable } = terms;
  const inchesSchema = z.number().min(0).max(96);
  const spacing = (text: string): z.ZodType<number> => rangeSchema.default(0).describe(text);
  const set = z.strictObject({
    id: idSchema.describe('What the rules call this set'),
    name: nameSchema.default('marker').describe('What players call one of them'),
    look: z.enum(MARKER_LOOKS).default('flag').describe('What they are drawn as'),
    at: z
      .array(z.tuple([inchesSchema, inchesSchema]))
      .min(1)
      .max(20)
      .optional()
      .describe('The centre of each, if they are fixed'),
    count: z.int().min(1).max(20).optional().describe('How many there are in all, if the players place them'),
    pile: z.int().min(1).max(6).default(1).describe('How many lie in each place'),
    placedBy: sideOf(terms).optional().describe('Who places them all. Without it, the players take turns'),
    first: z
      .enum(['roll-off', ...sides])
      .default('roll-off')
      .describe('Who starts, when they take turns'),
    when: z
      .enum(['before-sides', 'after-sides', 'after-deployment'])
      .default('after-sides')
      .describe('When they are placed'),
    in: idSchema
      .optional()
      .describe('The region that each goes in: wholly, unless the region says what counts'),
    outside: idSchema.optional().describe('A region that each keeps out of'),
    apart: spacing('How far each keeps from every other marker'),
    fromEdges: spacing('And from every edge'),
    fromLongEdges: spacing('And from the long edges'),
    fromTerrain: spacing(`And from ${impassable} terrain`),
    owner: z
      .enum(['half', ...sides])
      .optional()
      .describe('Whose they are, if not their placer’s. With half, each is the side’s in whose half it lies'),
    value: z
      .union([z.int().min(0).max(100), z.literal('blank'), diceSchema], {
        error: 'must be a whole number from 0 to 100, dice such as d3, or blank',
      })
      .default(1)
      .describe(
        'What each is worth. Dice are rolled once all are placed, and a blank one gets its value from an action',
      ),
    enemyValue: z
      .int()
      .min(0)
      .max(100)
      .optional()
      .describe('What each is worth to the side that does not own it'),
    faceDown: z
      .enum(['placer', 'nobody', ...sides])
      .optional()
      .describe('They lie face down, and this is who may look'),
    values: z
      .array(z.int().min(0).max(100))
      .min(2)
      .max(10)
      .optional()
      .describe('The face-down values that each placer has, in place of a count'),
    decoys: z
      .int()
      .min(1)
      .max(19)
      .optional()
      .describe('Or how many of each placer’s face-down markers are decoys, which go as they turn up'),
    counters: z.int().min(0).max(20).default(0).describe('The counters that each starts with'),
    ...noteFields,
  });
  return z.array(set).max(12).default([]).describe('The sets of markers, which are placed in this order');
}

function faceDownProblems(set: MarkerSet): Problem[] {
  const { faceDown, values, decoys, at, count: total, value, pile } = set;
  if (!faceDown) return strayKeys(set, ['values', 'decoys'], 'without faceDown');
  if (!values === !decoys)
    return [{ path: ['faceDown'], text: 'face-down markers need either values or decoys' }];
  const hand = handOf(set);
  return [
    ...strayKeys(set, ['enemyValue'], 'on a face-down marker'),
    ...problemIf(pile > 1, ['pile'], 'face-down markers cannot be piled'),
    ...problemIf(
      !!at && faceDown === 'placer',
      ['faceDown'],
      'nobody places fixed markers, so name a side or nobody',
    ),
    ...problemIf(
      !!decoys && (typeof value !== 'number' || value === 0),
      ['value'],
      'with decoys, the others need a number above 0',
    ),
    ...problemIf(!!decoys && decoys >= hand.length, ['decoys'], 'that leaves none that is not a decoy'),
    ...problemIf(
      spotsOf(set) !== hand.length * placersOf(set),
      [total ? 'count' : 'at'],
      decoys ? 'both sides must place as many' : `the values make ${hand.length * placersOf(set)} markers`,
    ),
  ];
}

const PLACING_KEYS = ['count', 'placedBy', 'in', 'outside'];

function setProblems(context: Context, set: MarkerSet): Problem[] {
  const { at, when, owner, enemyValue, value } = set;
  const table = tableShape(context.scenario);
  const named = [set.in, set.outside].flatMap((id) => regionIn(context, id) ?? []);
  const isEarly = when === 'before-sides';
  const namesFirstPlayer = [set.first, set.placedBy, set.faceDown, owner].some(
    (side) => side === 'first' || side === 'second',
  );
  const isValued = rulesNamed<WhichMarkers>(context, 'action').some(
    (rule) => coversSet(rule, set.id) && deedsOf(rule).includes('give-value'),
  );
  return [
    ...problemIf(
      context.words.coreRules().includes(set.id),
      ['id'],
      'one of the game’s own rules has that id',
    ),
    ...(at ? strayKeys(set, PLACING_KEYS, 'for markers that are fixed by “at”') : []),
    ...problemIf(spotsOf(set) === 0, [], 'say where they are with “at”, or how many are placed with “count”'),
    ...(at ?? []).flatMap(([x, y], index) =>
      problemIf(
        !whollyInside(circle({ x: inches(x), y: inches(y) }, TOKEN_RADIUS), table),
        ['at', index],
        'it is not wholly on the table',
      ),
    ),
    ...regionProblems(context, 'in', set.in),
    ...regionProblems(context, 'outside', set.outside),
    ...problemIf(
      isEarly && (named.some(isRelative) || owner === 'half' || namesFirstPlayer),
      ['when'],
      'these markers depend on the sides, which are not yet chosen then',
    ),
    ...problemIf(
      enemyValue !== undefined && !!at && !owner,
      ['enemyValue'],
      'fixed markers have no enemy until they have an owner',
    ),
    ...problemIf(value === 'blank' && !isValued, ['value'], 'no action gives these markers a value'),
    ...faceDownProblems(set),
  ];
}

export function markerSetProblems(context: Context): Problem[] {
  const { sets } = context;
  const total = sum(sets, (set) => spotsOf(set) * set.pile);
  return under('markers', [
    ...repeats(
      sets.map(({ id }) => id),
      (index) => [index, 'id'],
      'each needs an id of its own',
    ),
    ...sets.flatMap((set, index) => under(index, setProblems(context, set))),
    ...problemIf(total > MOST_MARKERS, [], `a scenario has at most ${MOST_MARKERS} markers`),
  ]);
}

function placingText(context: Context, set: MarkerSet): string[] {
  const { words } = context;
  const noun = set.decoys ? 'marker' : set.name;
  const things =
    set.pile > 1
      ? `${count(spotsOf(set), 'pile')} of ${set.pile} ${pluralOf(set.name)}`
      : count(spotsOf(set), noun, pluralOf(noun));
  const lie = set.faceDown && 'face down';
  if (set.at) {
    const places = listOf(set.at.map(([x, y]) => `(${x}, ${y})`));
    return [sentence(`the table has ${things}`, lie, `at ${places}, in inches across and down`)];
  }
  const moment = {
    'before-sides': 'before the sides are chosen,',
    'after-sides': 'before deployment,',
    'after-deployment': 'after deployment,',
  };
  const starter = set.first === 'roll-off' ? 'the winner of a roll-off' : sideName(set.first);
  const [inside, outside] = [regionIn(context, set.in), regionIn(context, set.outside)];
  const from = (distance: number, what: string): string | false =>
    distance > 0 && `${words.notWithin ? 'more than' : 'at least'} ${distance}″ from ${what}`;
  const limits = listOf([
    inside && placeIn(inside, countsIn(inside, 'wholly')),
    outside && `outside the ${regionName(outside)}`,
    from(set.apart, 'every other marker'),
    from(set.fromEdges, 'every edge'),
    from(set.fromLongEdges, 'both long edges'),
    from(set.fromTerrain, `${words.impassable} terrain`),
  ]);
  return [
    set.placedBy
      ? sentence(moment[set.when], `${sideName(set.placedBy)} places ${things}`, lie)
      : sentence(moment[set.when], `the players take turns to place ${things}`, lie, `, ${starter} first`),
    ...(limits ? [`Each must be ${limits}.`] : []),
  ];
}

function valueText({ rules }: Context, set: MarkerSet): (string | false)[] {
  const { value, enemyValue, faceDown, decoys, values, owner, counters, name } = set;
  const each = placersOf(set) > 1 ? 'each player’s' : 'them';
  const looker =
    faceDown === 'placer'
      ? 'Only its placer'
      : faceDown === 'nobody'
        ? 'Nobody'
        : `Only ${sideName(faceDown)}`;
  const isScored = rules.some(({ points }) => points === 'value');
  return [
    !!values && `${each === 'them' ? 'They' : 'Each player’s'} are worth ${listOf(values)}, in any order.`,
    !!decoys &&
      `Of ${each === 'them' ? 'these' : each}, ${decoys === 1 ? '1 is a decoy' : `${decoys} are decoys`}, and the rest are ${pluralOf(name)}. ` +
        `A decoy is removed as it turns up, and so is every decoy once all the ${pluralOf(name)} are up.`,
    !!faceDown && `${looker} may look at a face-down marker. All are shown when the game ends.`,
    value === 'blank' && 'Each starts blank.',
    !faceDown &&
      value !== 'blank' &&
      isScored &&
      `Each is worth ${value}${enemyValue === undefined ? '' : ` to its owner, and ${enemyValue} to the enemy`}.`,
    !!owner &&
      (owner === 'half'
        ? 'Each belongs to the side in whose half it starts.'
        : `They belong to ${sideName(owner)}.`),
    counters > 0 && `Each starts with ${count(counters, 'counter')}.`,
  ];
}

export function markerEntries(context: Context): RuleEntry[] {
  return context.sets.map((set) => {
    const shrinks =
      set.apart + set.fromTerrain > 0 &&
      ruling('If no legal spot is left, the spacing shrinks 1″ at a time until there is one.');
    const noun = set.decoys ? 'marker' : set.name;
    return {
      id: set.id,
      name: capitalised(`${set.at ? 'the' : 'placing the'} ${spotsOf(set) > 1 ? pluralOf(noun) : noun}`),
      passages: passagesOf(set, [...placingText(context, set), ...valueText(context, set), shrinks]),
      ...(set.at && { convention: true }),
    };
  });
}
