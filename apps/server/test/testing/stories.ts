import { expect } from 'vitest';
import { parse } from 'yaml';
import { skirmish } from '../../../../packages/systems/src/skirmish/system.ts';
import { save } from './library.ts';
import { secretIn } from './venue.ts';
import type { Visitor } from './visitor.ts';

export const CREW = { ...parse(skirmish.formats.force.texts[0]), id: undefined };

/** Saves a crew, and gives the part of a request that brings it to a game. */
export async function saveCrew(owner: Visitor, key: string) {
  const draft = { ...CREW, name: `Crew ${key}` };
  await save(owner, `force/${key}`, { system: 'skirmish', draft });
  return { force: { ...draft, id: `copy-of-${key}` }, savedForce: { key } };
}

export async function crewOf(owner: Visitor, key: string, query = '') {
  const { items } = await owner.ok(`me/library?kind=force&key=${key}&${query}`);
  return items[0];
}

/** Each game in a crew's story, as its id and its result. */
export async function storyOf(owner: Visitor, key: string, query = ''): Promise<string[]> {
  const { story } = (await crewOf(owner, key, query)).contents.draft;
  return (story?.games ?? []).map(({ id, result }) => `${id} ${result}`);
}

export async function invite(host: Visitor, plan = {}) {
  const { id, links } = await host.ok('games', { scenario: 'cattle-drive', ...plan });
  const guestSecret = `guest-of-${id}`;
  const join = (guest: Visitor, choices = {}) =>
    guest.ok(`games/${id}/join`, { invitation: secretIn(links.invite), secret: guestSecret, ...choices });
  return { id, secret: secretIn(links.seat), guestSecret, join };
}

/** A saved crew's Story Phase, from one device. */
export function phaseOf(owner: Visitor, key: string) {
  const path = `me/library/force/${key}/story`;
  const read = () => owner.ok(path);
  const send = (turn: number, choice: string, name?: string) => owner.call(path, { turn, choice, name });
  async function take(...choices: string[]) {
    let view = await read();
    for (const choice of choices) view = await owner.ok(path, { turn: view.step.turn, choice });
    return view;
  }
  return { read, send, take };
}

/** Devices of one player, whose crew `a` has its first Story Phase waiting, all answer a step that rolls at once. */
export async function checkOneRoll(devices: Visitor[]): Promise<void> {
  const phases = [...devices, ...devices].map((device) => phaseOf(device, 'a'));
  const before = await phases[0].take('begin', 'home:Glowmire', 'barter');
  const answers = await Promise.all(phases.map(({ send }) => send(before.step.turn, 'barter:Glowmire')));
  const after = await phases[1].read();
  expect(answers.map(({ body }) => body)).toEqual(phases.map(() => after));
  const [line, ...more] = after.summary.log.slice(before.summary.log.length);
  expect([more, after.summary.caps]).toEqual([[], before.summary.caps + line.dice[0]]);
}
