import { CHOOSE, SEATS, say } from '@sandtable/engine';
import { castDraft } from 'immer';
import { sum } from '../common/sum.ts';
import { type Game, type Offer, question, type Step } from './flow.ts';
import type { Outfit, Profile } from './outfit.ts';
import { ATTACKER } from './state.ts';
import { newUnit } from './units.ts';

/** As near to the strength as can be without passing it, keeping the units that the outfit lists first. */
function buildGang({ units, reserves }: Outfit, strength: number): Profile[] {
  const all = [...units, ...reserves];
  // totals[n] is what the units from the nth on can be made to add up to.
  const totals = [new Set([0])];
  for (const { cost } of all.toReversed()) {
    totals.unshift(new Set([...(totals[0] ?? [])].flatMap((total) => [total, total + cost])));
  }
  let left = Math.max(...[...(totals[0] ?? [])].filter((total) => total <= strength));
  return all.filter(({ cost }, index) => {
    const fits = totals[index + 1]?.has(left - cost) ?? false;
    if (fits) left -= cost;
    return fits;
  });
}

function raiseGangs(game: Game, strength: number): void {
  const units = SEATS.flatMap((seat) =>
    buildGang(game.state.outfits[seat], strength).map((profile, index) =>
      // Not `pieceId`: stored games know the defence's units as d1, d2…
      newUnit(`${seat === ATTACKER ? 'a' : 'd'}${index + 1}`, seat, profile),
    ),
  );
  game.emit({ rule: 'strength', text: say`Each side has ${strength} points` }, (state) => {
    state.strength = strength;
    for (const unit of units) state.pieces[unit.id] = castDraft(unit);
  });
  for (const module of game.modules) module.setUp?.(game);
}

export const chooseStrength: Step<{ strengths: readonly number[] }> = question(
  'choose-strength',
  ({ state }, { strengths }) => {
    const outfit = state.outfits[ATTACKER];
    const usual = sum(outfit.units, ({ cost }) => cost);
    const suggested = strengths.includes(usual) ? usual : strengths[0];
    const offers = strengths.map((strength): Offer => {
      const gang = buildGang(outfit, strength);
      return {
        id: `strength:${strength}`,
        rule: 'strength',
        role: 'answer',
        label: `${strength} points`,
        detail: `${gang.length} units${strength === usual ? ', as usual' : ''}`,
        hint: `${gang.map(({ name }) => name).join(', ')}.`,
        input: CHOOSE,
        resolve: (game) => raiseGangs(game, strength),
      };
    });
    return {
      seat: ATTACKER,
      prompt: 'Choose your outfit’s strength',
      hint: `The defence is built to match. For a first game, take ${suggested} points.`,
      offers,
      fallback: { offer: `strength:${suggested}` },
    };
  },
);
