import { apart, INCH, isWithin, onTable } from '../../../testing/tape.ts';
import { buildingsOf, deedsOf, isHaunted, isIn, isLocked, meets, sideOf, total } from './town.ts';

const DECK = 'K Q J 10 9 8 7 6 5 4 3 2 A'.split(' ');

export function* cards({ after }) {
  for (const seat of [0, 1]) {
    const held = sideOf(after, seat).flatMap(({ card }) => card ?? []);
    if (new Set(held).size < held.length) yield `seat ${seat} holds a card twice`;
  }
  if (after.phase === 'Action' && after.pieces.raven?.at && !after.pieces.raven.card)
    yield 'Raven has no card';
}

/** Lower acts first. */
function placeOf({ card, kind, profile, seat }): number {
  return DECK.indexOf(card) * 1000 + (kind === 'raven' ? 0 : 100 - 2 * profile.initiative + seat);
}

export function* boots({ was, now }) {
  const waiting = onTable(was).filter(({ card, booted }) => card && !booted);
  if (now.acting && now.acting !== was.acting) {
    const unit = waiting.find(({ id }) => id === now.acting);
    if (!unit || waiting.some((other) => placeOf(other) < placeOf(unit)))
      yield `${now.acting} booted out of order`;
  }
  if (was.phase === 'Action' && now.phase !== 'Action' && waiting.length > 0)
    yield `${waiting[0].id} never booted`;
  for (const { id, booted } of onTable(now)) {
    if (was.pieces[id]?.booted && !booted && now.turn === was.turn) yield `${id} may boot twice`;
  }
}

export function* fates({ was, now }) {
  for (const then of Object.values(was.pieces)) {
    const unit = now.pieces[then.id];
    if (then.dead && (!unit?.dead || unit.at)) yield `${then.id} came back`;
    const isKilled = unit?.damage >= then.profile.vitality;
    const isSpent = then.kind === 'whirlwind' && unit?.dead;
    if (!unit || (then.at && !unit.at && !isKilled && !isSpent)) yield `${then.id} vanished`;
    if (isKilled && (unit.at || !unit.dead)) yield `${then.id} should be dead`;
  }
}

const standingAt = (state, at) => onTable(state).filter((unit) => apart(unit.at, at) === 0);

/** Before the penalty for haste, which no single moment shows. */
function bulletsOf(state, shooter, target): number {
  const crossed = deedsOf(state).filter(
    (deed) => !isIn(deed, shooter.at) && meets(deed, shooter.at, target.at),
  );
  const cover = Math.max(0, ...crossed.map((deed) => ['open', 'soft', 'hard'].indexOf(deed.cover)));
  const { brass, silver } = shooter.profile.shootin;
  return (
    brass + silver - (target.kind === 'prairie-tick' ? 1 : cover) - (shooter.spells.includes('curse') ? 2 : 0)
  );
}

function mayShoot(state, shooter, target): boolean {
  const isWall = (deed) =>
    meets(deed, shooter.at, target.at) && !isIn(deed, shooter.at) && !isIn(deed, target.at);
  return (
    isWithin(shooter, target, shooter.profile.shootin?.range * INCH) &&
    ![shooter, target].some((unit) => isLocked(state, unit)) &&
    !buildingsOf(state).some(isWall) &&
    !shooter.spells.includes('back-to-nature') &&
    !target.spells.includes('shadow-man') &&
    target.kind !== 'whirlwind' &&
    [shooter.id, ...(shooter.seat === 0 ? [target.id] : [])].includes(state.acting)
  );
}

export function* shots({ was, event: { roll, show, seat, also } }) {
  if (roll?.of !== 'bullet') return;
  const shooter = standingAt(was, show.from[0]).find((unit) => unit.seat === seat);
  const target = standingAt(was, show.to).find((unit) => unit.seat !== seat);
  if (!mayShoot(was, shooter, target)) {
    yield `${shooter.id} may not shoot ${target.id}`;
    return;
  }
  const haste = was.acting !== shooter.id || also.includes('move-and-shoot') ? 1 : 0;
  const bullets = Math.max(1, bulletsOf(was, shooter, target) - haste);
  const silver = roll.dice.filter(({ special }) => special).length;
  if (roll.dice.length !== bullets || silver !== Math.min(bullets, shooter.profile.shootin.silver))
    yield `${shooter.id} threw the wrong bullets`;
}

/** No more damage is done than the coins show, or for Raven, his markers. */
export function* wounds({ before, after, events }) {
  const coins = events.flatMap(({ roll }) => (roll?.of ? roll.dice : [])).filter(({ face }) => face === 1);
  const taken = (unit) => unit.damage - (before.pieces[unit.id]?.damage ?? 0);
  const silver = 2 * coins.filter(({ special }) => special).length;
  const mortals = Object.values(after.pieces).filter(({ kind }) => kind !== 'raven');
  const spirits = events.filter(({ roll, seat }) => isHaunted(before) && seat === 1 && roll?.of === 'joker');
  const deadly = spirits.flatMap(({ roll }) => roll.dice).filter(({ face }) => face === 1).length;
  if (total(mortals, (unit) => Math.max(0, taken(unit))) > coins.length + silver / 2 + 2 * deadly)
    yield 'more damage was done than the coins show';
  for (const unit of mortals) {
    const isHealing = events.some(({ rule }) => rule === 'medic' || rule === 'doctors-office');
    if (unit.damage < 0 || taken(unit) < (isHealing ? -2 : 0)) yield `${unit.id} healed without cause`;
  }

  const { raven } = before.pieces;
  if (!raven) return;
  const isSearch = before.agenda[0].step === 'search-and-destroy';
  const due = isSearch ? total(Object.values(after.markers), Number) : 0;
  const atRaven = events.filter(({ roll, show }) => roll?.of === 'bullet' && apart(show.to, raven.at) === 0);
  const owed = Math.min(raven.profile.vitality - raven.damage, due + (atRaven.length > 0 ? silver : 0));
  if (taken(after.pieces.raven) !== owed) yield `Raven should take ${owed} damage`;
}
