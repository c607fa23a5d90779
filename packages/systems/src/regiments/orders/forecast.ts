import {
  type Command,
  checkSteps,
  count,
  endOfSteps,
  type Forecast,
  lineJoining,
  type ManoeuvreInput,
  type Mark,
  type MoveStep,
  mergeForecasts,
  moveModeOf,
} from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import { enemiesOf, supposing } from '../../common/pieces.ts';
import { scorePreviewOf } from '../../common/score-preview.ts';
import { leaderPoint, threatArcMarks } from '../arcs.ts';
import { shooterBarred, targetsOf, weaponBarred } from '../fighting/shooting.ts';
import type { Situation } from '../flow.ts';
import { recordOf } from '../special/records.ts';
import { spellsOf } from '../spells/records.ts';
import { spellTargets } from '../spells/targets.ts';
import type { Order, RegimentsState, Unit } from '../state.ts';
import { isArmed, readyWeapons, stanceOf } from '../units.ts';
import { chargeRange } from './move-modes.ts';
import { faceOpenTo } from './plan-charge.ts';
import { consequencesOf } from './upkeep.ts';

const A_LITTLE = inches(0.1);

/** A line to each enemy that could charge a unit as things stand, with the face that it would strike. */
function threatMarks(situation: Situation, unit: Unit, isQuick: boolean): Mark[] {
  return enemiesOf(situation.state, unit).flatMap((enemy): Mark[] => {
    const face = faceOpenTo(situation, enemy, unit, isQuick);
    if (!face) return [];
    return [{ ...lineJoining(unit, enemy, 'warning'), label: `can charge\nits ${face}` }];
  });
}

function linesTo(unit: Unit, targets: readonly Unit[]): Mark[] {
  return targets.map((target) => ({
    kind: 'line',
    tone: 'good',
    from: leaderPoint(unit),
    to: stanceOf(target).at,
  }));
}

function forecastShots(state: RegimentsState, unit: Unit): Forecast {
  if (!isArmed(unit) || state.phase !== 'Move') return {};
  const weapons = readyWeapons(unit).filter((weapon) => !weaponBarred(state, unit, weapon));
  if (weapons.length === 0) return { notes: ['It will not shoot this turn'] };
  const targets = targetsOf(state, unit, weapons);
  return {
    marks: linesTo(unit, targets),
    notes: [`${targets.length > 0 ? count(targets.length, 'target') : 'Nothing'} to shoot at from here`],
  };
}

/** The spells that it could cast from there, each with how many targets it has. */
function forecastSpells(state: RegimentsState, unit: Unit): Forecast {
  const spells = state.phase === 'Move' ? spellsOf(unit.profile) : [];
  if (spells.length === 0) return {};
  if (shooterBarred(state, unit)) return { notes: ['It will cast no spell this turn'] };
  const open = spells
    .map((spell) => ({ name: spell.name, targets: spellTargets(state, unit, spell) }))
    .filter(({ targets }) => targets.length > 0);
  const listed = open.map(({ name, targets }) => `${name} (${count(targets.length, 'target')})`);
  return {
    marks: linesTo(unit, [...new Set(open.flatMap(({ targets }) => targets))]),
    notes: [
      open.length > 0 ? `From here it can cast ${listed.join(', ')}` : 'No spell has a target from here',
    ],
  };
}

function notesAfterOrder(state: RegimentsState, unit: Unit): string[] {
  return consequencesOf(state, unit).map(
    ({ rule, unit: { name }, damage }) =>
      `${recordOf(rule).name}: ${name} ${damage > 0 ? `takes ${damage} damage` : `heals ${-damage}`}`,
  );
}

/** A drag that rough ground holds to an Advance would otherwise seem to stop for no reason. */
function whyNoFurther(input: ManoeuvreInput, drill: readonly MoveStep[]): string[] {
  const [only, other] = drill;
  if (only?.kind !== 'ahead' || only.by <= 0 || other) return [];
  const further: MoveStep[] = [{ kind: 'ahead', by: only.by + A_LITTLE }];
  const reason = moveModeOf(input, further) && checkSteps(input, further);
  return reason?.rule === 'at-the-double' ? [reason.text] : [];
}

/** What a unit could do where a move would leave it, what could be done to it, and what it would score. */
export function forecastManoeuvre(
  { state: before, modules }: Situation,
  unit: Unit,
  input: ManoeuvreInput,
  { drill = [] }: Pick<Command, 'drill'>,
  isQuick = false,
): Forecast {
  const order = (moveModeOf(input, drill)?.rule ?? 'halt') as Order;
  const moved: Unit = { ...unit, ...endOfSteps(input.from, drill), order, declined: [] };
  const state = supposing(before, moved);
  const after = { state, modules };
  return mergeForecasts([
    {
      scorePreview: scorePreviewOf(after),
      marks: [...threatArcMarks(moved, chargeRange(after, moved)), ...threatMarks(after, moved, isQuick)],
      notes: [
        ...modules.flatMap((module) => module.foresee?.(state, moved) ?? []),
        ...whyNoFurther(input, drill),
        ...notesAfterOrder(state, moved),
      ],
    },
    forecastShots(state, moved),
    forecastSpells(state, moved),
  ]);
}
