import { baseOf, type Constraint, perState, type Reason } from '@sandtable/engine';
import { formatInches, inches, overlapping, type Shape, touching, wedgesOfSight } from '@sandtable/geometry';
import { best } from '../common/best.ts';
import { between, inPlay } from '../common/pieces.ts';
import { STAT_NAMES, type Weapon } from './crew.ts';
import { terrain } from './pieces.ts';
import { type Hooked, rulesWith, ruleWith } from './special/in-force.ts';
import type { Model, SkirmishState } from './state.ts';

export interface Sight {
  readonly wideOpen: boolean;
  /** The models of the target's own crew that hide part of it. With any, it is Obscured. */
  readonly hiddenBy: readonly Model[];
}

interface Screen {
  readonly shape: Shape;
  readonly model?: Model;
}

const allScreens = perState((state: SkirmishState): readonly Screen[] => [
  ...terrain(state, 'tall').map(({ shape }) => ({ shape })),
  ...inPlay(state).map((model) => ({ shape: baseOf(model), model })),
]);

function screens(state: SkirmishState, viewer: Model, target = viewer): Screen[] {
  return allScreens(state).filter(({ model }) => model?.id !== viewer.id && model?.id !== target.id);
}

/** The model that a wedge of sight meets first, unless terrain hides that part of the target anyway. */
function firstModelIn(wedge: readonly Screen[], viewer: Model): Model | undefined {
  const inTheWay = wedge.flatMap(({ model }) => model ?? []);
  if (inTheWay.length < wedge.length) return undefined;
  return best(inTheWay, (model) => -between(viewer, model));
}

function isBehindLowTerrain(state: SkirmishState, viewer: Model, target: Model): boolean {
  const low = terrain(state, 'low').filter(({ shape }) => !touching(baseOf(viewer), shape));
  if (low.some(({ shape }) => overlapping(baseOf(target), shape))) return true;
  return wedgesOfSight(baseOf(viewer).centre, baseOf(target), low).some((wedge) => wedge.length > 0);
}

function wedgesTo(state: SkirmishState, viewer: Model, target: Model): Screen[][] {
  return wedgesOfSight(baseOf(viewer).centre, baseOf(target), screens(state, viewer, target));
}

export function isVisible(state: SkirmishState, viewer: Model, target: Model): boolean {
  return wedgesTo(state, viewer, target).some((wedge) => wedge.length === 0);
}

/** What stands between a viewer and a target that it can see. */
export function sightOf(state: SkirmishState, viewer: Model, target: Model): Sight {
  const wedges = wedgesTo(state, viewer, target);
  const hiding = wedges.flatMap((wedge) => firstModelIn(wedge, viewer) ?? []);
  return {
    wideOpen: wedges.every((wedge) => wedge.length === 0) && !isBehindLowTerrain(state, viewer, target),
    hiddenBy: [...new Set(hiding)].filter(({ seat }) => seat === target.seat),
  };
}

/** The perk by which no target is Obscured from this weapon. */
export function seesPast(shooter: Model, { type }: Weapon): Hooked<unknown> | undefined {
  return rulesWith(shooter, 'neverObscured').find(({ value }) => value === type);
}

/** The models that make a target Obscured from a weapon. */
export function obscuring(
  state: SkirmishState,
  shooter: Model,
  weapon: Weapon,
  target: Model,
): readonly Model[] {
  return seesPast(shooter, weapon) ? [] : sightOf(state, shooter, target).hiddenBy;
}

/** Why a target that is Visible is still too far off to be shot, if it is. */
export function concealment(shooter: Model, target: Model): Reason | undefined {
  const perk = ruleWith(target, 'shotWithin');
  if (!perk) return undefined;
  const [gap, reach] = [between(shooter, target), shooter.profile.stats[perk.value]];
  if (gap <= inches(reach)) return undefined;
  const text = `${perk.name}: ${target.name} is ${formatInches(gap)} from ${shooter.name}, whose ${STAT_NAMES[perk.value]} reaches ${reach}″`;
  return { rule: perk.rule, text, pieces: [shooter.id, target.id] };
}

/** Keeps a bare point in a model's sight. A model does not hide the ground that it stands on. */
export function inSightOf(state: SkirmishState, viewer: Model): Constraint[] {
  const reason = { rule: 'sight', text: `${viewer.name} cannot see that point`, pieces: [viewer.id] };
  return [
    {
      kind: 'seen',
      ...reason,
      eye: baseOf(viewer).centre,
      screens: screens(state, viewer).map(({ shape }) => shape),
    },
    ...terrain(state, 'tall').map(
      ({ shape }): Constraint => ({ kind: 'clear', ...reason, shape, distance: 0, exclusive: true }),
    ),
  ];
}
