// A Kings of War list as a regiments army.
import type { RuleNote } from '../../common/notes.ts';
import { sum } from '../../common/sum.ts';
import type { FileData } from '../../files/formats.ts';
import { WEAPONS } from '../../regiments/army.ts';
import { UNIT_TYPES } from '../../regiments/unit-types.ts';
import { type Converted, withOwnNames } from '../converted.ts';
import { type ArmyList, type ListProfile, type ListUnit, type Remark, statOf, withOptions } from '../list.ts';
import { furtherRules, keptNotes, textFor } from '../notes.ts';
import { oneLine, splitList } from '../words.ts';
import {
  type Abilities,
  abilitiesIn,
  amountIn,
  isPlain,
  NO_ABILITIES,
  together,
  wordFor,
} from './abilities.ts';
import { abilityKeysOf, withoutEmptyKeys } from './ability-keys.ts';
import { ruleNamed } from './names.ts';
import { furtherNotes, isReminder, readOption } from './options.ts';
import { profileInPlay, type Ranks, ranksOf, regimentProfiles } from './ranks.ts';

/** Games are played to round sizes, and a list is seldom far under its own. */
const SIZE_STEP = 50;
const LEAST_SIZE = 100;
/** The 2nd edition has these among a unit's special rules. */
const NOT_RULES = /\bhero ?\([\w ]+\)|\bbase size:? ?\(?[\dx× ]+mm\)?/gi;

function figureOf(profile: ListProfile, ...names: string[]): number | undefined {
  const digits = /^\d+/.exec(statOf(profile, ...names) ?? '')?.[0];
  return digits === undefined ? undefined : Number(digits);
}

/** Without the marks of an irregular or a unique unit, and its number of models. */
function nameOf({ name }: ListUnit): string {
  return oneLine(name.replace(/\*|\[\d\]|\(\d+\)/g, ' '));
}

/** The 2nd edition gives a war engine no weapon, and gives the unit its weapons' rules. */
function armed(
  abilities: Abilities,
  canShoot: boolean,
  { type }: Ranks,
  guess: (text: string) => void,
): Abilities {
  const usual = WEAPONS[type === 'war-engine' ? 'engine' : 'bows'];
  const needsOne = canShoot && abilities.weapons.length === 0;
  if (needsOne) guess(`The list names no weapon for it, so it has one of ${usual.range}″.`);
  const weapons = needsOne ? [{ name: usual.name, range: usual.range, rules: [] }] : abilities.weapons;
  const ofWeapons = abilities.rules.filter(({ rule }) => ruleNamed(rule)?.record.on === 'weapon');
  const carried = weapons.length > 0 ? ofWeapons.filter(isPlain) : [];
  const stray = ofWeapons
    .filter((grant) => !carried.includes(grant))
    .map(({ rule }) => ruleNamed(rule)?.record.name ?? rule);
  return {
    ...abilities,
    rules: abilities.rules.filter((grant) => !ofWeapons.includes(grant)),
    weapons: weapons.map((weapon) => ({ ...weapon, rules: [...weapon.rules, ...carried] })),
    unknown: [...abilities.unknown, ...stray],
  };
}

/** Undefined if it is the usual one for its type and size. */
function footprintOf({ kinds }: ListUnit, ranks: Ranks): number[] | undefined {
  const { base = ranks.base, count } = kinds[0] ?? {};
  const usual = UNIT_TYPES[ranks.type].sizes[ranks.size];
  const rows = Math.ceil(((usual ? undefined : count) ?? ranks.count) / ranks.files);
  const footprint = [ranks.files * base.width, rows * base.depth];
  return footprint.every((side, index) => side === usual?.[index]) ? undefined : footprint;
}

function unitFile(
  unit: ListUnit,
  profile: ListProfile,
  armyNotes: readonly RuleNote[],
  remarks: Remark[],
): FileData {
  const { name } = unit;
  const guess = (text: string): void => void remarks.push({ kind: 'guessed', unit: name, text });
  const ranks = ranksOf(unit);
  if (!ranks.isTypeStated) guess(`The list does not give its type, which is taken to be ${ranks.reason}.`);
  const holders = [unit, ...unit.kinds];
  const further = furtherRules(holders, regimentProfiles(unit));
  const known = further.filter((rule) => abilitiesIn(rule.name).unknown.length === 0);
  const added = known.map((rule) => rule.name).join(', ');
  if (added) guess(`It is taken to have ${added}, which the list gives it outside its profile.`);
  const printed = abilitiesIn(`${statOf(profile, 'Special') ?? ''},${added}`.replace(NOT_RULES, ''));
  const chosen = holders.flatMap(({ options }) => options).filter((option) => !isReminder(option));
  // What an artefact gives can turn on a spell or a rule that is another option.
  const { rules, spells } = together([
    printed,
    ...chosen.map((option) => readOption(option, profile, printed).own),
  ]);
  const options = chosen.map((option) => readOption(option, profile, { ...printed, rules, spells }));
  const nerves = (statOf(profile, 'Ne') ?? '').split('/').map((value) => Number(value) || undefined);
  const [rout, waver = nerves.at(-1)] = [nerves.at(-1), nerves[0]];
  const fearless = nerves[0] === undefined ? abilitiesIn('Fearless') : NO_ABILITIES;
  const ranged = figureOf(profile, 'Ra');
  const abilities = armed(
    together([printed, fearless, ...options.map(({ own }) => own)]),
    ranged !== undefined,
    ranks,
    guess,
  );

  const parts = holders.flatMap(withOptions);
  const notes = [
    ...abilities.unknown.map((rule) => ({ name: rule, text: textFor(rule, parts) })),
    ...options.flatMap(({ note }) => note ?? []),
    ...further.filter((rule) => !known.includes(rule)),
    ...chosen.flatMap(furtherNotes),
    ...armyNotes,
  ];
  const height = figureOf(profile, 'Ht', 'H');
  return withoutEmptyKeys({
    name,
    type: ranks.type,
    size: ranks.size,
    points: Math.round((unit.points ?? 0) - sum(chosen, ({ points }) => points)),
    speed: figureOf(profile, 'Sp'),
    melee: figureOf(profile, 'Me'),
    ranged,
    defence: figureOf(profile, 'De'),
    attacks: amountIn(statOf(profile, 'Att', 'At') ?? '') ?? 0,
    nerve: [waver, rout],
    unitStrength: figureOf(profile, 'US'),
    height: height === UNIT_TYPES[ranks.type].heights[1] ? undefined : height,
    footprint: footprintOf(unit, ranks),
    keywords: splitList(statOf(profile, 'Key', 'Keywords') ?? '').map(wordFor),
    ...abilityKeysOf(abilities),
    upgrades: options.map(({ upgrade }) => upgrade),
    ...keptNotes(notes, name, remarks),
  });
}

export function whyNotAnArmy({ units }: ArmyList): string | undefined {
  if (units.some(profileInPlay)) return undefined;
  return 'It has no Kings of War profiles, with Sp, Me, De and Ne, and the referee needs them. Export the list with its stats, or import it for the open table';
}

export function toArmy(list: ArmyList): Converted {
  const remarks: Remark[] = [];
  const armyNotes = list.options
    .filter((option) => !isReminder(option))
    .map((option) => ({
      name: `The whole army: ${option.name}`,
      text:
        textFor(option.name, [option]) || option.rules.map(({ name, text }) => `${name}: ${text}`).join('\n'),
    }));
  const named = withOwnNames(list.units.map((unit) => ({ ...unit, name: nameOf(unit) })));
  const first = named.find(profileInPlay);
  const units = named.flatMap((unit) => {
    const profile = profileInPlay(unit);
    if (profile) return [unitFile(unit, profile, unit === first ? armyNotes : [], remarks)];
    remarks.push({ kind: 'left-out', unit: unit.name, text: 'The list has no profile for it.' });
    return [];
  });
  if (list.units.some((unit) => [unit, ...unit.kinds].some(({ options }) => options.some(isReminder))))
    remarks.push({ kind: 'left-out', text: 'The builder’s reminders of what each unit unlocks.' });
  const points = Math.max(
    list.total ?? 0,
    sum(list.units, (unit) => unit.points ?? 0),
  );
  const size = Math.max(LEAST_SIZE, Math.ceil(points / SIZE_STEP) * SIZE_STEP);
  if (size !== points)
    remarks.push({
      kind: 'guessed',
      text: `It is taken to be for a game of ${size.toLocaleString('en')} points.`,
    });
  return { file: { size, units }, questions: [], remarks };
}
