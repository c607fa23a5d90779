import { describe, expect, it } from 'vitest';
import { move, position, terrain, weapon } from '../testing/position.ts';

const notes = (spec, step) =>
  position({ red: { rifles: { at: [20, 20] } }, ...spec }).forecast(move('rifles', step)).notes;

describe('the forecast of a move', () => {
  it('names who is in range where it ends, and who could Snap Fire where it starts', () => {
    const blue = {
      claws: { at: [38, 20], weapons: [weapon({ range: 2 })] },
      snipers: { at: [8, 20] },
      guns: { at: [46, 20], weapons: [weapon({ range: 20 })] },
    };
    expect(notes({ blue }, [6, 0])).toEqual([
      'In its range: Claws',
      'Could be shot by: Guns',
      'Risks Snap Fire from: Snipers',
    ]);
  });

  it('says whether it ends in cover', () => {
    const ground = [terrain('crater', [24, 18], [28, 22])];
    expect([3, 6].map((far) => notes({ ground }, [far, 0]))).toEqual([[], ['Ends in cover']]);
  });

  it.each([
    ['Picks up orb', { loose: { orb: [27, 20] } }],
    ['Picks up gem as it activates', { loose: { gem: [19, 20], orb: [27, 20] } }],
    ['No objective is picked up before turn 2', { loose: { orb: [27, 20] }, turn: 1 }],
    [
      'It has no room for another objective',
      { loose: { orb: [27, 20] }, red: { rifles: { at: [20, 20], carrying: ['a', 'b'] } } },
    ],
  ])('says: %s', (note, spec) => {
    expect(notes({ turn: 2, ...spec }, [6, 0])).toEqual([note]);
  });
});
