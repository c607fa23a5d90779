import { perState, type ScorePreview, SEATS } from '@sandtable/engine';
import { gap, inches } from '@sandtable/geometry';
import { isOfKind } from '../fighters.ts';
import { roundOf, rulesOf, summaryOf } from '../flow.ts';
import { nameOf } from '../params.ts';
import { usableMarkers } from '../rules/action.ts';
import type { BlockOf } from '../rules/definitions.ts';
import { lastingEffectOn } from '../rules/effect.ts';
import { exitFor } from '../rules/exit.ts';
import { type Approach, noticed } from '../rules/turn-up.ts';
import { applies } from '../scope.ts';
import type { BlocksState, Fighter } from '../state.ts';
import { basesOf, isNear } from '../table/contest.ts';
import { goalOf, scoreIfEnded } from './score.ts';
import { reserveMarks, sideLines } from './side.ts';
import { holdsShown, rangeMarks, regionsShown } from './table.ts';

function outlookOf(state: BlocksState): Pick<ScorePreview, 'title' | 'lines' | 'totals'> {
  const { verdict } = state.progress;
  if (verdict) return { title: 'The game is decided', lines: [{ seat: null, text: verdict.why.text }] };
  if (roundOf(state) > 0) return { title: 'If the game ended now', ...scoreIfEnded(state) };
  const texts = [...rulesOf(state, 'score').map((rule) => summaryOf(state, rule)), ...goalOf(state)];
  return { title: 'How to win', lines: texts.map((text) => ({ seat: null, text })) };
}

export const previewOf = perState((state: BlocksState): ScorePreview => {
  const holds = holdsShown(state);
  const outlook = outlookOf(state);
  return {
    ...outlook,
    lines: [...outlook.lines, ...SEATS.flatMap((seat) => sideLines(state, seat))],
    holds,
    regions: regionsShown(state),
    marks: [...rangeMarks(state, holds), ...SEATS.flatMap((seat) => reserveMarks(state, seat))],
  };
});

function exitNote({ forced, stays }: BlockOf<'exit'>): string {
  if (stays) return `${forced ? 'Hands' : 'Can hand'} in what it carries`;
  return `${forced ? 'Leaves' : 'Can leave'} the table`;
}

/** What the blocks make of a fighter's standing where it does, for whoever is weighing a move. */
export function notesOn(state: BlocksState, fighter: Fighter, approach?: Approach): string[] {
  const where: Approach = (shape) => Math.min(...basesOf(state, fighter).map((base) => gap(shape, base)));
  const exit = exitFor(state, fighter);
  const actions = rulesOf(state, 'action').filter(
    (rule) =>
      rule.when === 'activation' &&
      isOfKind(state, fighter, rule) &&
      applies(state, rule, fighter.seat) &&
      usableMarkers(state, rule, fighter.seat).some((marker) =>
        isNear(state, fighter, marker, inches(rule.within ?? 0)),
      ),
  );
  const effects = rulesOf(state, 'effect').flatMap(({ gives }) =>
    Object.keys(gives).flatMap((key) => lastingEffectOn(state, fighter, key)?.name ?? []),
  );
  return [
    ...noticed(state, fighter, approach ?? where).map(({ marker }) => `Turns up ${marker.name}`),
    ...(exit ? [`${exitNote(exit)}: ${nameOf(exit)}`] : []),
    ...actions.map((rule) => `In reach to ${nameOf(rule)}`),
    ...new Set(effects.map((name) => `Under ${name}`)),
  ];
}
