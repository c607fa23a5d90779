import { INCH, isWithin, onTable, points } from '../../../testing/tape.ts';
import { hasRoundEnded } from './ground.ts';
import { charmed, fullHealth, has, mostHarm } from './perks.ts';

export function modelsOf(state) {
  return Object.values(state.pieces).filter(({ kind }) => kind === 'model');
}

const isBetween = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;

/** The scenario's own audit says when a Rummage may be free. */
function costsFatigue({ before, offer, events }): boolean {
  const isFree = offer.rule === 'rummage' && events.some(({ rule }) => rule === 'cached-spoils');
  const isNoAction = /^(retarget|free-move|keep-up|arrive:.*)$/.test(offer.id);
  return offer.role === 'action' && before.round > 0 && !isNoAction && !isFree;
}

export function* conditions(played) {
  const { before, after, offer, events } = played;
  const isNewRound = hasRoundEnded(played);
  for (const now of modelsOf(after)) {
    const { id } = now;
    const was = before.pieces[id];
    if (!isBetween(now.fatigue, 2)) yield `${id} has ${now.fatigue} Fatigue`;
    if (!isBetween(now.harm, mostHarm(now))) yield `${id} has ${now.harm} Harm`;
    const hasJetted = events.some(({ rule, text }) => rule === 'psycho-jet' && text?.[0].piece === id);
    const isRevived =
      ['jet', 'second-wind'].includes(offer.id) ||
      hasJetted ||
      (offer.id === `offering:${id}` && has(now, 'mythical'));
    if (now.fatigue < was.fatigue - Number(isRevived) && !isNewRound) yield `${id} lost Fatigue`;
    if (now.harm < was.harm && !['patch-up', 'stimpak'].includes(offer.rule)) yield `${id} lost Harm`;
    if (now.injuries < was.injuries) yield `${id} lost an Injury`;
    if (now.injuries >= fullHealth(now) !== (now.fate === 'incapacitated'))
      yield `${id}’s Injuries do not match its fate`;
    if (now.at ? now.fate : was.at && after.round > 0 && !now.fate)
      yield `${id}’s place does not match its fate`;
    if (was.fate && now.fate !== was.fate) yield `${id} came back`;
    const isAction = offer.piece === id && costsFatigue(played);
    if (isAction && (was.fatigue === 2 || (!isNewRound && now.fatigue + Number(hasJetted) <= was.fatigue)))
      yield `${id} did not pay for its Action`;
  }
}

function ployPaid({ id, rule }, { ploysUsed }): boolean {
  if (rule === 'cheese-it') return !ploysUsed.includes(rule);
  return (
    rule === 'lasso' ||
    /^(faction-)?ploy:/.test(id) ||
    ['teamwork', 'second-wind', 'lucky-break'].includes(id)
  );
}

/** Sticky Fingers takes its second Chem unasked, if the dice can pay for only one. */
function foundUnasked({ before, events }): string[] {
  const [{ step, args }] = before.agenda;
  if (step !== 'choose-find' || !has(before.pieces[args.model], 'sticky-fingers')) return [];
  const second = events.filter(({ rule }) => rule === 'rummage')[1];
  return second ? [second.text.at(-1).replace(' take ', '').toLowerCase()] : [];
}

export function* stashes(played) {
  const { before, after, offer, events } = played;
  for (const seat of [0, 1]) {
    const [was, now] = [before.stashes[seat], after.stashes[seat]];
    const isActing = before.awaiting.seat === seat;
    const paid = isActing && ployPaid(offer, was) ? 1 : 0;
    const regained = charmed(played, seat);
    if (
      now.ployTokens !== was.ployTokens - paid + regained ||
      now.ployTokens < 0 ||
      (regained > 0 && now.ployTokens !== 1)
    )
      yield `seat ${seat}’s Ploy Tokens are wrong`;
    if (new Set(now.ploysUsed).size < now.ploysUsed.length) yield `seat ${seat} used a Ploy twice`;

    const found =
      isActing && offer.id.startsWith('take:') && offer.id !== 'take:salvage'
        ? [offer.id.slice(5), ...foundUnasked(played)]
        : [];
    const taken = events
      .filter((event) => event.seat === seat && event.also?.includes('chems'))
      .map(({ rule }) => rule);
    if (`${[...was.chems, ...found].sort()}` !== `${[...now.chems, ...taken].sort()}`)
      yield `seat ${seat}’s Chems are wrong`;
  }
}

function health(models, seat: number): number {
  return models.reduce((sum, model) => sum + (model.seat === seat ? model.profile.health : 0), 0);
}

function cattleDrivePoints({ before, after }, seat: number): number {
  const roundsEnded = Math.max(1, after.round) - Math.max(1, before.round) + (after.result ? 1 : 0);
  const held = onTable(after, 'herd').filter((herd) => {
    const near = onTable(after, 'model').filter((model) => isWithin(model, herd, 3 * INCH));
    return health(near, seat) > health(near, 1 - seat);
  });
  return points(before, seat) + roundsEnded * held.length;
}

function trappedPoints({ after }, seat: number): number {
  const fallen = modelsOf(after).filter(({ fate }) => fate === 'incapacitated');
  return seat === 0 ? health(fallen, 1) : 3 * (6 - onTable(after, 'supplies').length);
}

export function* scoring(played) {
  const { after } = played;
  const isTrapped = 'supplies-1' in after.pieces;
  const due = [0, 1].map((seat) => (isTrapped ? trappedPoints : cattleDrivePoints)(played, seat));
  if (due.some((owed, seat) => owed !== points(after, seat))) yield `the score should be ${due.join('–')}`;

  const isEmptied = isTrapped && after.round > 0 && onTable(after, 'model').every(({ seat }) => seat === 0);
  const mayEnd = isEmptied || after.round === 3 || after.retreated !== null;
  if (after.result ? !mayEnd : isEmptied || after.round > 3) yield 'the game ended at the wrong time';
  const leader = due[0] === due[1] ? null : Number(due[1] > due[0]);
  const winner = isTrapped && after.retreated === 0 ? 1 : leader;
  if (after.result && after.result.winner !== winner) yield 'the wrong side won';
}
