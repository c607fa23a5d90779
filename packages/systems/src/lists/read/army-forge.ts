// One Page Rules' Army Forge: the export that it makes for other programs.
import { sum } from '../../common/sum.ts';
import { distinct } from '../groups.ts';
import { refuse, refuseTooManyUnits } from '../limits.ts';
import {
  type ArmyList,
  BARE,
  type BaseSize,
  type ListRule,
  type ListUnit,
  type Option,
  plainOption,
  type Remark,
} from '../list.ts';
import { keyOf } from '../words.ts';
import { baseSizeIn } from './base-size.ts';
import { isTree, nameIn, numberIn, type Tree, textIn, treesIn } from './tree.ts';

const GAMES: Readonly<Record<string, string>> = {
  gf: 'Grimdark Future',
  gff: 'Grimdark Future: Firefight',
  aof: 'Age of Fantasy',
  aofs: 'Age of Fantasy: Skirmish',
  aofr: 'Age of Fantasy: Regiments',
};

type Glossary = ReadonlyMap<string, string>;

function labelOf({ name, label, rating }: Tree): string {
  const number = nameIn(rating);
  return number ? `${nameIn(name)}(${number})` : nameIn(name ?? label);
}

function ruleOf(rule: Tree, glossary: Glossary): ListRule {
  return { name: labelOf(rule), text: glossary.get(keyOf(nameIn(rule.name))) ?? '' };
}

function isWeapon({ attacks }: Tree): boolean {
  return (numberIn(attacks) ?? 0) > 0;
}

/** A weapon, or an item with the rules and the weapons that it holds. */
function optionsOf(item: Tree, glossary: Glossary): Option[] {
  const name = nameIn(item.name ?? item.label);
  const held = treesIn(item.content);
  const rules = [...treesIn(item.specialRules), ...held.filter((each) => !isWeapon(each))].map((rule) =>
    ruleOf(rule, glossary),
  );
  const stats = [
    { name: 'Range', value: numberIn(item.range) ? `${item.range}"` : 'Melee' },
    { name: 'Attacks', value: nameIn(item.attacks) },
    { name: 'Rules', value: rules.map((rule) => rule.name).join(', ') },
  ];
  const described = isWeapon(item)
    ? { profiles: [{ name, type: 'Weapon', stats }], rules: rules.filter(({ text }) => text) }
    : { rules };
  const own = { ...plainOption(name), count: numberIn(item.count) ?? 1, ...described };
  return [own, ...held.filter(isWeapon).flatMap((weapon) => optionsOf(weapon, glossary))];
}

/** An option's price depends on the unit. Its `cost` is all that an older export has. */
function priceOf(option: Tree, unit: Tree): number {
  const forUnit = treesIn(option.costs).find(({ unitId }) => unitId === unit.id);
  return numberIn(forUnit?.cost) ?? numberIn(option.cost) ?? 0;
}

/** A mount's base replaces its rider's. */
function baseOf(holders: readonly Tree[], isRanked: boolean): BaseSize | undefined {
  const sizes = holders.map(({ bases }) => {
    const { round, square } = isTree(bases) ? bases : ({} as Tree);
    const [onRound, onSquare] = [baseSizeIn(textIn(round), 'round'), baseSizeIn(textIn(square), 'rectangle')];
    return isRanked ? (onSquare ?? onRound) : (onRound ?? onSquare);
  });
  return sizes.findLast(Boolean);
}

function titleOf({ customName, name }: Tree): string {
  return nameIn(customName) || nameIn(name);
}

/** The unit that a hero has joined, or the first half of a combined unit. */
function hostOf({ joinToUnit }: Tree, list: Tree): Tree | undefined {
  if (!joinToUnit) return undefined;
  return treesIn(list.units).find((other) => other.selectionId === joinToUnit && !other.joinToUnit);
}

function unitOf(unit: Tree, list: Tree, glossary: Glossary): ListUnit {
  const name = nameIn(unit.name);
  const upgrades = treesIn(unit.selectedUpgrades).flatMap(({ option }) => (isTree(option) ? [option] : []));
  const loadout = treesIn(unit.loadout ?? unit.equipment ?? unit.weapons);
  const gained = upgrades
    .flatMap(({ gains }) => treesIn(gains))
    .filter(({ type }) => type === 'ArmyBookRule');
  const host = hostOf(unit, list);
  const notes = [
    { name: unit.combined ? 'Combined with' : 'Joined to', text: host ? titleOf(host) : '' },
    { name: 'XP', text: numberIn(unit.xp) ? nameIn(unit.xp) : '' },
    { name: 'Traits', text: Array.isArray(unit.traits) ? unit.traits.map(nameIn).join(', ') : '' },
    { name: 'Notes', text: textIn(unit.notes) },
  ];
  const rules = [...treesIn(unit.rules ?? unit.specialRules), ...gained].map((rule) =>
    ruleOf(rule, glossary),
  );
  const stats = [
    { name: 'Quality', value: `${nameIn(unit.quality)}+` },
    { name: 'Defense', value: `${nameIn(unit.defense)}+` },
  ];
  const cost = numberIn(unit.cost);
  const models = {
    name,
    count: numberIn(unit.size) ?? null,
    profile: { name, type: 'Unit', stats },
    base: baseOf([unit, ...loadout], list.gameSystem === 'aofr'),
    profiles: [],
    rules: [...distinct(rules), ...notes.filter(({ text }) => text)],
    options: loadout.flatMap((item) => optionsOf(item, glossary)),
  };
  return {
    ...BARE,
    name: titleOf(unit),
    points: cost === undefined ? null : cost + sum(upgrades, (option) => priceOf(option, unit)),
    keywords: rules.map((rule) => rule.name),
    kinds: [models],
  };
}

/** A combined unit is exported as two, and is played as one. */
function wholeUnitOf(first: Tree, halves: readonly Tree[], list: Tree, glossary: Glossary): ListUnit {
  const unit = unitOf(first, list, glossary);
  const all = [unit, ...halves.map((half) => unitOf(half, list, glossary))];
  return {
    ...unit,
    points: unit.points === null ? null : sum(all, ({ points }) => points ?? 0),
    kinds: all.flatMap(({ kinds }) => kinds),
  };
}

function joiningRemarks(unit: Tree, list: Tree): Remark[] {
  const host = hostOf(unit, list);
  if (!host) return [];
  const text = unit.combined
    ? 'It is a combined unit, with a card for each half.'
    : `It is joined by ${titleOf(unit)}.`;
  return [{ kind: 'by-hand', unit: titleOf(host), text }];
}

export function isArmyForge(data: Tree): boolean {
  const { units } = isTree(data.list) ? data.list : data;
  return treesIn(units).some((unit) => 'selectionId' in unit || 'quality' in unit);
}

export function readArmyForge(list: Tree): ArmyList {
  const units = treesIn(list.units);
  if (units.length === 0 || units.some(({ name }) => !name))
    refuse(
      'It is an Army Forge save, which has only the ids of its units. ' +
        'Sandtable needs the export that Army Forge makes for Tabletop Simulator, or the text from its “Share as Text”',
    );
  refuseTooManyUnits(units.length);
  const glossary = new Map(
    treesIn(list.specialRules).map(({ name, description }) => [keyOf(nameIn(name)), textIn(description)]),
  );
  const halves = units.filter((unit) => unit.combined && hostOf(unit, list));
  const game = Object.entries(GAMES).find(([id]) => id === list.gameSystem)?.[1];
  return {
    name: nameIn(list.name) || null,
    game: game ?? null,
    format: 'an Army Forge export',
    // `points` is not kept up to date.
    total: numberIn(list.listPoints) ?? null,
    units: units
      .filter((unit) => !halves.includes(unit))
      .map((unit) =>
        wholeUnitOf(
          unit,
          halves.filter(({ joinToUnit }) => joinToUnit === unit.selectionId),
          list,
          glossary,
        ),
      ),
    options: [],
    remarks: units.flatMap((unit) => joiningRemarks(unit, list)),
  };
}
