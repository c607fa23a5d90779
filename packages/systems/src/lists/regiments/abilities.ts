// Reads special rules, spells and weapons as Kings of War lists write them:
// `Vicious:(Melee), Aura (Elite:(Ranged)(War Eng only)), ~Surge (4), <Rifles: 24", Piercing (2)>`.
import type { Amount } from '../../regiments/amounts.ts';
import type { Grant, Mode } from '../../regiments/army.ts';
import { idleLimits } from '../../regiments/special/limits.ts';
import type { SpecialRuleRecord } from '../../regiments/special/record.ts';
import { oneLine, splitList } from '../words.ts';
import { rangeOfWeaponNamed, ruleNamed, spellNamed } from './names.ts';
import { ANY_TYPE, typeNamed } from './ranks.ts';

interface ListedWeapon {
  readonly name: string;
  readonly range: number;
  readonly attacks?: Amount | undefined;
  readonly ranged?: number | undefined;
  readonly rules: readonly Grant[];
}

export interface Abilities {
  readonly rules: readonly Grant[];
  readonly auras: readonly Grant[];
  readonly weapons: readonly ListedWeapon[];
  readonly spells: readonly { readonly id: string; readonly dice: number }[];
  /** As the list writes them. */
  readonly unknown: readonly string[];
}

export const NO_ABILITIES: Abilities = { rules: [], auras: [], weapons: [], spells: [], unknown: [] };

const AMOUNT = /^\+?((?:\d?D\d)(?: ?\+ ?\d+)?|\d+)\+?(?: (?=\S)|$)/i;
const MODES: readonly (readonly [Mode, RegExp])[] = [
  ['melee', /^(in )?melee( only)?$/i],
  ['shooting', /^(ranged|shooting)( only)?$/i],
  ['spells', /^spells?( only)?$/i],
];
const TYPE = new RegExp(`^(?:${ANY_TYPE})s?$`, 'i');
const WEAPON = /^<?([^:(]{1,60}?) ?[:(] ?(?:range:? )?(\d{1,2}) ?(?:["″”]|'')(.*)$/i;

export function together(all: readonly Abilities[]): Abilities {
  return {
    rules: all.flatMap(({ rules }) => rules),
    auras: all.flatMap(({ auras }) => auras),
    weapons: all.flatMap(({ weapons }) => weapons),
    spells: all.flatMap(({ spells }) => spells),
    unknown: all.flatMap(({ unknown }) => unknown),
  };
}

/** From “3”, “+1”, “5+” or “D6 +6”. */
export function amountIn(text: string): Amount | undefined {
  const amount = AMOUNT.exec(text)?.[1]?.replaceAll(' ', '').toUpperCase();
  return amount === undefined || amount.includes('D') ? amount : Number(amount);
}

/** A type, a special rule or a keyword, as a file names it. */
export function wordFor(text: string): string {
  if (/^heroes$/i.test(text)) return 'hero';
  const known = TYPE.test(text) ? typeNamed(text) : ruleNamed(text)?.id;
  return known ?? oneLine(text.replace(/[~:]/g, ' ')).toLowerCase().replaceAll(' ', '-');
}

function suits({ n: kind }: SpecialRuleRecord, n: Amount | undefined): boolean {
  if (n === undefined) return kind !== 'need';
  return kind === 'amount' || (kind !== undefined && typeof n === 'number');
}

/** The grant with one more limit. A limit to several kinds of unit is a grant for each. Undefined if it is not understood. */
function withLimit(grant: Grant, limit: string): Grant[] | undefined {
  const mode = MODES.find(([, words]) => words.test(limit))?.[0];
  if (mode) return [{ ...grant, in: mode }];
  if (/^self( only)?$/i.test(limit)) return [{ ...grant, for: 'self' }];
  const against = /^(?:vs\.?|against) (?:units with )?(.+?)(?: only)?$/i.exec(limit)?.[1];
  const kinds = (against ?? /^(.+) only$/i.exec(limit)?.[1])?.split(/, | & | and | or |\//);
  if (!kinds || kinds.some((kind) => kind.split(' ').length > 3)) return undefined;
  return kinds.map((kind) => ({ ...grant, [against ? 'against' : 'for']: wordFor(kind) }));
}

/** Undefined unless the rule is known, and all that follows its name is understood and suits it. */
function grantsIn(text: string, isAura = false): Grant[] | undefined {
  const [, name = '', rest = ''] = /^(.*?)((?:[(:]| [-–—] | \+?\d| D\d).*)?$/.exec(text) ?? [];
  const found = ruleNamed(name);
  if (!found) return undefined;
  const { id: rule, record } = found;
  const [first = '', ...others] = rest
    .split(/[():]| [-–—] /)
    .map(oneLine)
    .filter(Boolean);
  const n = amountIn(first);
  if (!suits(record, n)) return undefined;
  let grants: Grant[] = [{ rule, n: n ?? 1 }];
  for (const limit of [first.replace(AMOUNT, ''), ...others].filter(Boolean)) {
    const narrowed = grants.map((grant) => withLimit(grant, limit));
    if (narrowed.includes(undefined)) return undefined;
    grants = narrowed.flatMap((each) => each ?? []);
  }
  return grants.some((grant) => idleLimits(grant, isAura).length > 0) ? undefined : grants;
}

export function isPlain({ rule: _rule, n: _n, ...limits }: Grant): boolean {
  return Object.keys(limits).length === 0;
}

function weaponOf(name: string, range: number, details: readonly string[]): Abilities {
  const figure = (label: RegExp): Amount | undefined =>
    amountIn(details.find((detail) => label.test(detail))?.replace(label, '') ?? '');
  const [ATTACKS, RANGED] = [/^att:? /i, /^ra:? /i];
  const read = details
    .filter((detail) => !ATTACKS.test(detail) && !RANGED.test(detail))
    .map((detail) => ({
      detail,
      grant: grantsIn(detail)?.find(
        (grant) => isPlain(grant) && ruleNamed(grant.rule)?.record.on?.includes('weapon'),
      ),
    }));
  const ranged = Number(figure(RANGED)) || undefined;
  return {
    ...NO_ABILITIES,
    weapons: [
      { name, range, attacks: figure(ATTACKS), ranged, rules: read.flatMap(({ grant }) => grant ?? []) },
    ],
    unknown: read.flatMap(({ detail, grant }) => (grant ? [] : `${detail}, with ${name}`)),
  };
}

function abilityOf(text: string): Abilities {
  const [, weapon, range, details = ''] = WEAPON.exec(text) ?? [];
  if (weapon) {
    const isBracketed = !text.startsWith('<') && text.slice(weapon.length).trimStart().startsWith('(');
    return weaponOf(weapon, Number(range), splitList(details.replace(isBracketed ? /\)$/ : />$/, '')));
  }
  const usualRange = rangeOfWeaponNamed(text);
  if (usualRange) return weaponOf(text, usualRange, []);

  const [, name = '', dice] = /^~?([^(]+?) ?\((\d{1,2})\)$/.exec(text) ?? [];
  const spell = spellNamed(name);
  if (spell) return { ...NO_ABILITIES, spells: [{ id: spell.id, dice: Number(dice) }] };
  if (ruleNamed(name)?.id === 'breath') return weaponOf(name, 12, [`Att: ${dice}`, name]);

  const aura = /^aura ?:? ?\((.*)\)$/i.exec(text)?.[1];
  const grants = grantsIn(aura ?? text, aura !== undefined);
  if (!grants) return { ...NO_ABILITIES, unknown: [text.replace(/^~/, '')] };
  return aura === undefined ? { ...NO_ABILITIES, rules: grants } : { ...NO_ABILITIES, auras: grants };
}

export function abilitiesIn(text: string): Abilities {
  // A catalogue adds spells and weapons to a profile with no comma before them.
  return together(splitList(text.replace(/[~<]/g, ',$&')).map(abilityOf));
}
