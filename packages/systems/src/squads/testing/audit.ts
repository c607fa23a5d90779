import { momentsOf } from '../../blocks/testing/audit/history.ts';
import type { Audit } from '../../testing/fuzz.ts';
import { deployed, standing } from './audit-ground.ts';
import { moves } from './audit-moves.ts';
import { holdings, pickUps } from './audit-objectives.ts';
import { commands, TAGS } from './audit-orders.ts';
import { newTurn, spending } from './audit-points.ts';
import { shooting } from './audit-shooting.ts';
import { modelsIn } from './ruler.ts';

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
  const fresh = {
    first: known.first,
    start: before,
    orders: [],
    moments: [],
    wasAsked: false,
    hasDiscarded: played.command.offer === 'discard',
  };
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

/** Checks a command against the written rules, with none of the rules' own code. It must be shown each one in order. */
function problemsIn(played, ownChecks): string[] {
  const { before, after } = played;
  const memory = remember(played);
  const problems = [...standing(after)];
  if (!after.result && stepOf(after) !== 'activate') return problems;
  if (!after.result && after.turn > memory.start.turn) problems.push(...newTurn(after, memory));
  if (before.turn === 0) return [...problems, ...deployed(after)];

  // A new turn wipes the tags and the points, so the activation is judged as it stood before that.
  const end = memory.moments.find(({ was, now }) => now.turn > was.turn)?.was ?? after;
  const activation = { ...memory, end, after };
  const checks = [spending, ...(memory.orders.length > 0 ? [commands, moves, shooting] : []), ...ownChecks];
  return [...problems, ...checks.flatMap((check) => [...check(activation)])];
}

function* objectives(activation) {
  yield* holdings(activation.after);
  if (activation.orders.length > 0) yield* pickUps(activation);
}

/** For Hoarder. */
export const audit: Audit = (played) => problemsIn(played, [objectives]);

/** What holds in every scenario. */
export const coreAudit: Audit = (played) => problemsIn(played, []);
