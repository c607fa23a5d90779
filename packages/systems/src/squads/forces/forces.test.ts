import { describe, expect, it } from 'vitest';
import { squads } from '../system.ts';
import { deploying, hoarder } from '../testing/position.ts';
import { forceOf } from '../units.ts';

const [marines, choir, horde] = squads.forces;

/** How many units overflow on each side, when the table places them all, in every layout and corner. */
function overflowing({ units }): number[] {
  return hoarder.layouts.flatMap((layout) =>
    ['north-west', 'north-east'].flatMap((corner) => {
      const { state } = deploying({ red: units, blue: units, layout }, corner)
        .play('place-for-me')
        .play('place-for-me');
      return [0, 1].map((seat) => forceOf(state, seat).filter(({ overflow }) => overflow).length);
    }),
  );
}

describe('the forces', () => {
  it.each(squads.forces)('$name have about 12 Threat, in 4 to 7 units', ({ units }) => {
    expect([11, 12, 13]).toContain(units.reduce((sum, { threat }) => sum + threat, 0));
    expect([4, 5, 6, 7]).toContain(units.length);
  });

  it.each([marines, choir])('$name fit all four corners of all three layouts', (force) => {
    expect(overflowing(force)).toEqual(Array(12).fill(0));
  });

  it('include a horde of seven tens on 32 mm bases, which always overflows', () => {
    expect(horde.units.map(({ models, base }) => [models, base])).toEqual(Array(7).fill([10, 32]));
    expect(overflowing(horde)).not.toContain(0);
  });
});
