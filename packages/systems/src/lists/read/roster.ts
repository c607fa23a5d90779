// A BattleScribe or New Recruit roster.
import { sum } from '../../common/sum.ts';
import { distinct, grouped } from '../groups.ts';
import { refuse, refuseTooManyAlike } from '../limits.ts';
import type { ArmyList, Equipped, ListProfile, ListUnit, ModelKind, Option, Remark } from '../list.ts';
import { rounded } from '../list.ts';
import { keyOf } from '../words.ts';
import { findModels, isUnit, type ModelGroup } from './models.ts';
import {
  type Cost,
  costsOf,
  describedBy,
  forcesIn,
  type Selection,
  selectionsIn,
  subtree,
} from './selections.ts';
import { nameIn, type Tree } from './tree.ts';

const POINTS = /^(pts?|points?)\b/i;
const TERRAIN = /\b(terrain|scenery)\b/i;

type Price = (item: { readonly costs: readonly Cost[] }) => number;

/** A game may have several costs, such as power, command points or a count of models. Its points are named so, or are the largest. */
function mainCost(costs: readonly Cost[]): { name: string; isGuessed: boolean } | undefined {
  const totals = grouped(costs, ({ name }) => keyOf(name))
    .map((group) => ({ name: group[0].name, total: sum(group, ({ value }) => value) }))
    .filter(({ total }) => total > 0)
    .sort((a, b) => b.total - a.total);
  const named = totals.find(({ name }) => POINTS.test(name));
  const chosen = named ?? totals[0];
  return chosen && { name: chosen.name, isGuessed: !named && totals.length > 1 };
}

function optionsOf(gear: readonly Selection[], price: Price): Option[] {
  return grouped(gear.flatMap(subtree), ({ name }) => name).map((same) => ({
    name: same[0].name,
    count: sum(same, ({ number }) => number),
    points: rounded(sum(same, price)),
    profiles: distinct(same.flatMap(({ profiles }) => profiles)),
    rules: distinct(same.flatMap(({ rules }) => rules)),
  }));
}

function equipped(
  name: string,
  { holders, gear }: Pick<ModelGroup, 'holders' | 'gear'>,
  used: ReadonlySet<ListProfile | undefined>,
  price: Price,
): Equipped {
  return {
    name,
    profiles: distinct(holders.flatMap(({ profiles }) => profiles).filter((profile) => !used.has(profile))),
    rules: distinct(holders.flatMap(({ rules }) => rules)),
    options: optionsOf(gear, price),
  };
}

function unitOf(top: Selection, price: Price, hasPoints: boolean): ListUnit {
  const found = findModels(top);
  const used = new Set(found.models.map(({ profile }) => profile));
  const likeness = ({ name, profile, gear }: ModelGroup): string =>
    JSON.stringify([name, profile, gear.flatMap(subtree).map((each) => each.name)]);
  const kinds = grouped(found.models, likeness).map((same): ModelKind => {
    const [{ name, profile }] = same;
    const together = {
      holders: same.flatMap(({ holders }) => holders),
      gear: same.flatMap(({ gear }) => gear),
    };
    return { ...equipped(name, together, used, price), count: sum(same, ({ count }) => count), profile };
  });
  const all = subtree(top);
  return {
    ...equipped(top.customName || top.name || 'Unit', found, used, price),
    points: hasPoints ? rounded(sum(all, price)) : null,
    keywords: distinct(all.flatMap(({ categories }) => categories)),
    kinds,
    isTerrain: top.categories.some((category) => TERRAIN.test(category)),
  };
}

function shareOf(selection: Selection, ways: number): Selection {
  return {
    ...selection,
    number: Math.ceil(selection.number / ways),
    costs: selection.costs.map((cost) => ({ ...cost, value: cost.value / ways })),
    children: selection.children.map((child) => shareOf(child, ways)),
  };
}

/** Several like units may be one selection, whose numbers and costs are those of all together. */
function eachUnitOf(top: Selection): Selection[] {
  if (top.type !== 'unit' || top.number < 2) return [top];
  refuseTooManyAlike(top.number);
  return Array(top.number).fill(shareOf(top, top.number));
}

export function readRoster(roster: Tree): ArmyList {
  const forces = forcesIn(roster);
  const tops = forces.flatMap(selectionsIn);
  if (tops.length === 0) refuse('The roster is empty. Add its units in the builder, and export it again');
  const cost = mainCost(tops.flatMap(subtree).flatMap(({ costs }) => costs));
  const isMain = ({ name }: Cost): boolean => cost !== undefined && keyOf(name) === keyOf(cost.name);
  const price: Price = ({ costs }) => sum(costs.filter(isMain), ({ value }) => value);
  const pointsOf = (top: Selection): number => sum(subtree(top), price);

  const recognised = tops.filter((top) => isUnit(top, pointsOf(top)));
  const units = new Set(recognised.length > 0 ? recognised : tops.filter((top) => pointsOf(top) > 0));
  const remarks: Remark[] = [];
  if (cost?.isGuessed)
    remarks.push({ kind: 'guessed', text: `Of the roster’s costs, “${cost.name}” is taken as its points.` });
  if (recognised.length === 0)
    remarks.push({
      kind: 'guessed',
      text: 'The roster marks no models, so each choice that has a cost is taken as a unit.',
    });
  const ofForces = forces
    .map(
      (force): Option => ({
        ...describedBy(force),
        count: 1,
        points: price({ costs: costsOf({ costs: force.costs }) }),
      }),
    )
    .filter(({ points, rules, profiles }) => points !== 0 || rules.length + profiles.length > 0);
  return {
    name: nameIn(roster.name) || null,
    game: nameIn(roster.gameSystemName) || null,
    format: 'a BattleScribe or New Recruit roster',
    total: costsOf(roster).find(isMain)?.value ?? null,
    units: [...units].flatMap(eachUnitOf).map((top) => unitOf(top, price, cost !== undefined)),
    options: [
      ...optionsOf(
        tops.filter((top) => !units.has(top)),
        price,
      ),
      ...ofForces,
    ],
    remarks,
  };
}
