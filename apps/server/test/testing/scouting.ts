import { expect } from 'vitest';
import { save } from './library.ts';
import { CREW } from './stories.ts';
import type { Visitor } from './visitor.ts';

/** Saves a crew that has Scouting Points in Glowmire, and gives the part of a request that brings it to a game there. */
export async function saveScouts(owner: Visitor, points: number) {
  const draft = { ...CREW, name: 'Scouts', story: { scouting: [{ location: 'Glowmire', points }] } };
  await save(owner, 'force/scouts', { system: 'skirmish', draft });
  return { force: { ...draft, id: 'copy-of-scouts' }, savedForce: { key: 'scouts' }, location: 'Glowmire' };
}

/** What each seat began a game with. */
export async function pointsIn(visitor: Visitor, id: string): Promise<number[]> {
  const { initial } = await visitor.ok(`games/${id}/history`);
  return initial.stashes.map(({ scoutingPoints = 0 }) => scoutingPoints);
}

/** Devices of one player all start a game with one crew at once. Any that is refused asks again. */
export async function checkOneGameHasThePoints(devices: Visitor[]): Promise<void> {
  const plan = { scenario: 'trapped', seats: ['human', 'random'], ...(await saveScouts(devices[0], 2)) };
  async function begin(device: Visitor): Promise<number> {
    const { status, body } = await device.call('games', plan);
    return status === 503 ? begin(device) : (await pointsIn(device, body.id))[0];
  }
  const points = await Promise.all([...devices, ...devices].map(begin));
  expect(points.filter(Boolean)).toEqual([2]);
}
