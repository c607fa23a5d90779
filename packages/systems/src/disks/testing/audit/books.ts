import { onTable, points } from '../../../testing/tape.ts';
import { deedsOf, homeOf, isHaunted, isIn, isPinned, sideOf, total } from './town.ts';

const costOf = (units) => total(units, ({ profile }) => profile.cost);
const heldBy = (state, seat) => deedsOf(state).filter(({ id }) => state.control[id] === seat);

function production(state, seat: number): number {
  if (isHaunted(state)) return 10;
  const home = state.control[homeOf(state, seat).id] === seat ? 10 : 0;
  const deeds =
    seat === 0 ? total(heldBy(state, 0), ({ kind }) => ({ building: 2, terrain: 1 })[kind] ?? 0) : 0;
  return home + deeds + total(sideOf(state, seat), ({ profile }) => profile.production);
}

/** What the attacker is being invited to spend. */
const purseOf = ({ agenda: [task] }) => (task?.step === 'buy-units' ? task.args.points : undefined);

/** The defenders that have been bought, and have yet to arrive. */
function boughtBy({ agenda, pieces }) {
  return agenda.filter(({ step }) => step === 'defender-arrives').map(({ args }) => pieces[args.unit]);
}

export function* spending({ before, after }) {
  const arrived = (seat) => sideOf(after, seat).filter(({ id }) => !before.pieces[id]?.at);
  const left = (purseOf(before) ?? 0) - costOf(arrived(0));
  if (left < 0) yield 'the attacker overspent';
  const isStillBuying = purseOf(before) !== undefined && after.turn === before.turn;
  const due = isStillBuying ? left : after.turn === 0 ? 20 : production(after, 0);
  if ((purseOf(after) ?? due) !== due) yield `the attacker should have ${due} to spend`;

  if (isHaunted(after)) return;
  const isPaidFor = (unit) => boughtBy(before)[0]?.id === unit.id;
  const mayArrive = before.turn === 0 ? costOf(arrived(1)) <= 20 : arrived(1).every(isPaidFor);
  const bought = boughtBy(before).length === 0 ? boughtBy(after) : [];
  const income = production(after, 1);
  if (!mayArrive || (income === 0 ? bought.length > 1 : costOf(bought) > income))
    yield 'the defender overspent';
}

function leaderIn(state, deed): number | undefined {
  const [ours, theirs] = [0, 1].map((seat) => {
    const inside = sideOf(state, seat).filter((unit) => isIn(deed, unit.at) && !isPinned(state, unit));
    return total(
      inside,
      ({ profile }) => profile.influence + (deed.favours === state.outfits[seat].id ? 1 : 0),
    );
  });
  return ours === theirs ? undefined : Number(theirs > ours);
}

export function* control({ was, now }) {
  const isSettled = was.phase === 'Control' && (now.phase !== 'Control' || now.result !== null);
  for (const deed of deedsOf(now)) {
    const [then, holder] = [was.control[deed.id], now.control[deed.id]];
    if (holder !== then && (was.phase !== 'Control' || holder !== leaderIn(now, deed)))
      yield `${deed.id} changed hands without cause`;
    if (isSettled && holder !== (leaderIn(now, deed) ?? holder)) yield `${deed.id} should have changed hands`;
  }
}

export function* markers({ was, now }) {
  for (const deed of deedsOf(now)) {
    const [then, count] = [was.markers[deed.id] ?? 0, now.markers[deed.id] ?? 0];
    if (count === then) continue;
    const searchers = sideOf(now, 0).filter(({ at }) => deed.owner !== 0 && isIn(deed, at));
    const most = Math.min(5, then + total(searchers, ({ profile }) => profile.influence));
    if (count < then || count > most) yield `${deed.id} cannot have ${count} markers`;
  }
}

function scoreDue(state): number[] {
  const { raven } = state.pieces;
  if (isHaunted(state)) return raven ? [raven.damage, state.strength - raven.damage] : [0, 0];
  return [0, 1].map((seat) => total(heldBy(state, seat), ({ kind }) => (kind === 'terrain' ? 1 : 3)));
}

export function* scoring({ after }) {
  const due = scoreDue(after);
  if (due.some((owed, seat) => owed !== points(after, seat))) yield `the score should be ${due.join('–')}`;

  const isWon = isHaunted(after) ? after.turn > 0 && due[1] === 0 : due[0] >= 15;
  const isAffordable = ({ seat, dead, profile }) =>
    seat === 0 && !dead && profile.cost <= production(after, 0);
  const isSpent =
    onTable(after).every(({ seat }) => seat === 1) && !Object.values(after.pieces).some(isAffordable);
  const lastTurn = isHaunted(after) ? 7 + Number(after.strength > 50) : 20;
  const mayEnd = isWon || isSpent || after.turn === lastTurn;
  const mustEnd = isWon || after.turn > lastTurn || (isSpent && after.turn > 0 && after.phase === 'Recruit');
  if (after.result ? !mayEnd : mustEnd) yield 'the game ended at the wrong time';
  if (after.result && after.result.winner !== (isWon ? 0 : 1)) yield 'the wrong side won';
}
