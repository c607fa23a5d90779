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
  const mayArrive = before.turn === 0 || arrived(1).every(isPaidFor);
  const bought = boughtBy(before).length === 0 ? boughtBy(after) : [];
  const income = production(after, 1);
  if (!mayArrive || (income === 0 ? bought.length > 1 : costOf(bought) > income))
    yield 'the defender overspent';
}

/** Of every set that the defence could have chosen, none comes nearer to 20 points, or as near with more rifles. */
export function* garrison({ before, after }) {
  if (isHaunted(after) || before.strength > 0 || after.strength === 0) return;
  const gang = Object.values(after.pieces).filter(({ seat }) => seat === 1);
  const sets = gang.reduce((all, unit) => all.flatMap((set) => [set, [...set, unit]]), [[]]);
  const meritOf = (set) =>
    100 * costOf(set) + set.filter(({ profile }) => profile.shootin?.gun === 'rifle').length;
  const due = Math.max(...sets.filter((set) => costOf(set) <= 20).map(meritOf));
  if (meritOf(sideOf(after, 1)) !== due) yield 'the garrison is the wrong one';
}

export function* delivery({ before, after }) {
  const [unit] = before.agenda[0]?.step === 'defender-arrives' ? boughtBy(before) : [];
  if (unit && !before.agenda[0].args.homeOnly && !after.pieces[unit.id].at)
    yield `${unit.id} was paid for, and never came`;
}

/** The count of a stand-off starts again when a unit falls, a Deed changes hands or Raven is hurt, and only then. */
export function* standOff({ was, now }) {
  const fallen = (state) =>
    Object.values(state.pieces).filter(({ dead, kind }) => dead && kind !== 'whirlwind').length;
  const isProgress =
    fallen(now) > fallen(was) ||
    now.pieces.raven?.damage > was.pieces.raven?.damage ||
    deedsOf(was).some(({ id }) => now.control[id] !== was.control[id]);
  if (now.progressTurn !== (isProgress ? now.turn : was.progressTurn)) yield 'the stand-off is miscounted';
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
  const lastTurn = (after.progressTurn ?? 0) + 10;
  const mayEnd = isWon || isSpent || after.turn === lastTurn;
  const mustEnd = isWon || after.turn > lastTurn || (isSpent && after.turn > 0 && after.phase === 'Recruit');
  if (after.result ? !mayEnd : mustEnd) yield 'the game ended at the wrong time';
  if (after.result && after.result.winner !== (isWon ? 0 : 1)) yield 'the wrong side won';
}
