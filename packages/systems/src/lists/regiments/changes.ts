// Reads what an artefact or an upgrade changes from its text, which is in a few set forms.
import type { Grant } from '../../regiments/army.ts';
import { idleLimits } from '../../regiments/special/limits.ts';
import { oneLine } from '../words.ts';
import { type Abilities, abilitiesIn, isPlain, NO_ABILITIES, together } from './abilities.ts';

export interface Changes {
  /** By the keys of an upgrade in an army file. */
  readonly stats: Readonly<Record<string, number>>;
  readonly abilities: Abilities;
}

type Reader = (found: readonly string[], had: Abilities) => Partial<Changes> | undefined;

function granting(grant: Grant): Partial<Changes> {
  return { abilities: { ...NO_ABILITIES, rules: [grant] } };
}

function known(abilities: Abilities): Partial<Changes> | undefined {
  return abilities.unknown.length > 0 ? undefined : { abilities };
}

function modeIn(text: string): Grant['in'] {
  if (/melee/i.test(text)) return 'melee';
  return /spell/i.test(text) ? 'spells' : 'shooting';
}

/** An upgrade's spell dice add to the unit's. So unless the text `addsDice` too, the upgrade gets only the difference. */
function gaining(text: string, had: Abilities, addsDice: boolean): Partial<Changes> | undefined {
  const gained = abilitiesIn(text.replace(/\) and /g, '), '));
  const diceOf = (spell: string): number =>
    addsDice ? 0 : Math.max(0, ...had.spells.map(({ id, dice }) => (id === spell ? dice : 0)));
  const spells = gained.spells
    .map(({ id, dice }) => ({ id, dice: dice - diceOf(id) }))
    .filter(({ dice }) => dice > 0);
  // “Brutal (+1)” adds to what the unit has, and plain “Brutal” does not.
  const isHad = (grant: Grant): boolean =>
    !/\d/.test(text) && isPlain(grant) && had.rules.some((old) => old.rule === grant.rule && isPlain(old));
  return known({ ...gained, spells, rules: gained.rules.filter((grant) => !isHad(grant)) });
}

const IN_MODE = String.raw`in melee|with a ranged attack|with [\w-]* ?spells`;
const MAY_REROLL_ONE = '(?:can|may) re-?roll (?:1|one) of the dice that failed to';

/** Each form of clause, and how to read the parts that its pattern finds. */
const CLAUSES: readonly (readonly [RegExp, Reader])[] = [
  // Who may take it was the builder's to check.
  [/^[\w ]{1,30} only$|^it does not increase existing/i, () => ({})],
  [
    /^if it already has ([^,]+),/i,
    ([name = ''], had) =>
      had.rules.some(({ rule }) => rule === abilitiesIn(name).rules[0]?.rule) ? undefined : {},
  ],
  [
    /^increases its speed(?: value)? (by|to) (\d+)$/i,
    ([how, n]) => ({ stats: { [how === 'by' ? 'speed' : 'speedBecomes']: Number(n) } }),
  ],
  [
    /^(in|de)creases its defence(?: value)? by (\d)(?: to a m\w+ of [26]\+?)?$/i,
    ([how, n]) => ({ stats: { defence: Number(n) * (how === 'de' ? -1 : 1) } }),
  ],
  [
    /^gains \+(\d) to its (waver|rout)\w* (?:nerve )?value$/i,
    ([n, stat = '']) => ({ stats: { [stat.toLowerCase()]: Number(n) } }),
  ],
  [
    /^(?:has|gains) a? ?\+(\d) to hit (?:modifier )?(?:with|in) (melee|ranged)(?: attacks)?$/i,
    ([n, mode = '']) => granting({ rule: 'to-hit', n: Number(n), in: modeIn(mode) }),
  ],
  [
    new RegExp(
      String.raw`^whenever this unit rolls to (hit|damage) (${IN_MODE}), it ${MAY_REROLL_ONE} \w+$`,
      'i',
    ),
    ([roll, mode = '']) =>
      granting({ rule: 'reroll-one', n: 1, in: modeIn(mode), roll: roll === 'hit' ? 'hit' : 'damage' }),
  ],
  [
    /^(?:gains the following )?ranged attack(, usable once per game)? ?: ?<(.+)>$/i,
    ([once, weapon]) => known(abilitiesIn(`<${weapon}${once ? ', Once' : ''}>`)),
  ],
  [
    /^once per game, this unit gains (.+) (?:until the end of the turn|for (?:1|one) turn)$/i,
    ([rules = '']) => {
      const gained = abilitiesIn(rules.replace(/ and /g, ', '));
      const forOneTurn = gained.rules.map((grant) => ({ ...grant, once: true }));
      const isOnlyRules = gained.auras.length + gained.spells.length + gained.weapons.length === 0;
      const isUsable = isOnlyRules && forOneTurn.every((grant) => idleLimits(grant, false).length === 0);
      return isUsable ? known({ ...gained, rules: forOneTurn }) : undefined;
    },
  ],
  [
    /^gains (.+?) or if it already has [^,]+, its value is increased by \d+$/i,
    ([spell = ''], had) => gaining(spell, had, true),
  ],
  [/^gains (?:both |the )?(.+?)(?: special rule)?$/i, ([rules = ''], had) => gaining(rules, had, false)],
];

function clausesOf(text: string): string[] {
  return oneLine(text.replace(/\(not already in[^)]*\)/gi, ''))
    .split(
      /\. (?=[A-Z])(?!(?:Lrg|Mon|Inf|Cav|Hvy|War|Ttn|Cht|Swa)\b)|(?:,? and|,? but) (?=(?:in|de)creases )/,
    )
    .map((clause) => clause.replace(/^this unit |[ .]+$/gi, ''))
    .filter(Boolean);
}

/** Undefined unless every clause is understood, since one that is not may be the price of the others. */
export function changesIn(text: string, had: Abilities): Changes | undefined {
  const parts = clausesOf(text).map((clause) => {
    const [pattern, read] = CLAUSES.find(([each]) => each.test(clause)) ?? [];
    return read?.(pattern?.exec(clause)?.slice(1) ?? [], had);
  });
  if (parts.includes(undefined) || !parts.some((part) => part?.stats || part?.abilities)) return undefined;
  return {
    stats: Object.assign({}, ...parts.map((part) => part?.stats)),
    abilities: together(parts.map((part) => part?.abilities ?? NO_ABILITIES)),
  };
}
