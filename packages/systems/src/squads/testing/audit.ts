import { applyChanges } from '@sandtable/engine';
import type { Audit } from '../../testing/fuzz.ts';
import { deployed, standing } from './audit-ground.ts';
import { moves } from './audit-moves.ts';
import { holdings, pickUps } from './audit-objectives.ts';
import { commands, TAGS } from './audit-orders.ts';
import { newTurn, spending } from './audit-points.ts';
import { shooting } from './audit-shooting.ts';
import { modelsIn } from './ruler.ts';

/** Each event of a command, with the state on either side of it. */
function momentsOf({ before, events }) {
  let now = before;
  return events.map((event) => {
    const was = now;
    now = applyChanges(was, event.changes);
    return { was, event, now };
  });
}

/** What a command asked of a unit, as the player gave it. An answer that shoots is at the active unit. */
function ordersIn({ before, command }, [active]) {
  const [name, unit] = command.offer.split(':');
  if (!TAGS[name]) return [];
  const routes = (command.routes ?? []).map((route, index) => {
    const { id, at } = modelsIn(before, unit)[index];
    return [id, [at, ...route]];
  });
  const target = ['shoot', 'assault', 'snap-fire'].includes(name)
    ? (active?.unit ?? command.target)
    : undefined;
  return [{ command: name, unit, target, routes: Object.fromEntries(routes) }];
}

const stepOf = (state) => state.agenda[0]?.step;

/** An activation runs over several commands, so what has been seen of it is kept for the next. */
const memories = new WeakMap();

function remember(played) {
  const { before, after } = played;
  const known = memories.get(before) ?? { first: before.awaiting.seat };
  const fresh = { first: known.first, start: before, orders: [], moments: [], wasAsked: false };
  const soFar = before.turn === 0 || stepOf(before) === 'activate' ? fresh : known;
  const memory = {
    ...soFar,
    orders: [...soFar.orders, ...ordersIn(played, soFar.orders)],
    moments: [...soFar.moments, ...momentsOf(played)],
    wasAsked: soFar.wasAsked || stepOf(before) === 'react',
  };
  memories.set(after, memory);
  return memory;
}

/** Checks a command from the rules sheet, with none of the rules' own code. It must be shown each one in order. */
export const audit: Audit = (played) => {
  const { before, after } = played;
  const memory = remember(played);
  const problems = [...standing(after)];
  if (after.turn > before.turn) problems.push(...newTurn(after, memory.first));
  if (before.turn === 0) return after.turn === 0 ? problems : [...problems, ...deployed(after)];
  if (!after.result && stepOf(after) !== 'activate') return problems;

  // A new turn wipes the tags and the points, so the activation is judged as it stood before that.
  const end = memory.moments.find(({ was, now }) => now.turn > was.turn)?.was ?? after;
  const activation = { ...memory, end, after };
  const checks = memory.orders.length > 0 ? [spending, commands, moves, shooting, pickUps] : [spending];
  return [...problems, ...holdings(after), ...checks.flatMap((check) => [...check(activation)])];
};
