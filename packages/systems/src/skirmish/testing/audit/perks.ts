// The perks, traits and Rare Chems, as their texts have them. Nothing here reads the rules' own records.
import { apart, gap, INCH, isWithin, onTable, ROUNDING, TOUCH } from '../../../testing/tape.ts';

export const has = ({ profile }, ...perks: string[]) => perks.some((perk) => profile.perks?.includes(perk));
const took = ({ doses = [] }, chem: string) => doses.includes(chem);
export const carries = ({ profile }, rule: string) =>
  profile.weapons.some(({ traits, criticals }) => traits[rule] || criticals[rule]);

export const mostHarm = (model) => (has(model, 'burly', 'power-armor') ? 4 : 3);
export const fullHealth = (model) => model.profile.health + Number(took(model, 'med-x'));
const luck = (model) =>
  model.profile.stats.L + 2 * Number(took(model, 'day-tripper')) + Number(took(model, 'nuka-cola-dark'));

const facesOf = ({ roll }) => roll.dice.map(({ face }) => face);
const namedIn = ({ text = [] }) => text.flatMap((part) => part.piece ?? []);

/** The Ploy Tokens that Lucky Charms won back for a seat. */
export function charmed({ before, events }, seat: number): number {
  return events.filter((event) => {
    const model = event.rule === 'lucky-charm' && event.seat === seat && before.pieces[namedIn(event)[0]];
    const faces = model && has(model, 'lucky-charm') ? facesOf(event) : [];
    return faces.length === 4 && faces.some((face) => face <= luck(model) && face < 10);
  }).length;
}

/** Whether a Pushback, a Haul or a Seize accounts for a model's move. */
export function wasShoved(was, now, { before, after, offer, events }): boolean {
  if (offer.rule === 'seize' && offer.piece) {
    const [start, end] = [before.pieces[offer.piece], after.pieces[offer.piece]];
    return carries(start, 'seize') && isWithin(start, was, TOUCH) && isWithin(end, now, TOUCH);
  }
  const roll = events.find(
    (event) => ['pushback', 'haul'].includes(event.rule) && event.roll && namedIn(event)[0] === was.id,
  );
  const length = apart(was.at, now.at);
  return onTable(before, 'model').some((by) => {
    if (!roll || !carries(by, roll.rule)) return false;
    const isPush = roll.rule === 'pushback';
    const strength = by.profile.stats.S + (has(by, 'try-outs') ? 2 : 0);
    const inches = facesOf(roll).filter((face) =>
      isPush ? face > was.profile.stats.S : face <= strength,
    ).length;
    const further = apart(by.at, now.at) - apart(by.at, was.at);
    return length <= inches * INCH + TOUCH && Math.abs(further - (isPush ? length : -length)) <= TOUCH;
  });
}

/** Whether Keep Up accounts for a model's move. */
export function keptUp(now, { after, offer }): boolean {
  const champions = onTable(after, 'model').filter(
    ({ id, seat, profile }) => id !== now.id && seat === now.seat && profile.rank !== 'grunt',
  );
  return (
    offer.rule === 'keep-up' && has(now, 'keep-up') && champions.some((each) => isWithin(each, now, TOUCH))
  );
}

/** An attack that is rolled in the command that declares it, with the weapon and the event of its dice. */
function attackIn({ before, offer, events }) {
  const event = events.find(({ rule, roll }) => roll && ['open-fire', 'brawl'].includes(rule));
  const model = event && offer.role === 'action' && before.pieces[offer.piece];
  if (!model) return undefined;
  const weapon = model.profile.weapons.find(({ name }) => name === offer.detail);
  return { model, event, weapon: weapon ?? { type: 'melee', range: 0, stat: 'S', traits: {} } };
}

function* pools(played) {
  const { before, command } = played;
  const { model, event, weapon } = attackIn(played) ?? {};
  if (!model) return;
  const { options = [] } = command;
  const targets = command.point
    ? onTable(before, 'model').filter((each) =>
        isWithin(each, { at: command.point, radius: 0 }, weapon.traits.area * INCH),
      )
    : [before.pieces[command.target]];
  const glows =
    has(model, 'atoms-glow') &&
    onTable(before, 'radiation').some((token) =>
      [model, ...targets].some((each) => isWithin(each, token, 3 * INCH)),
    );
  const more = [
    glows,
    has(model, 'rifleman') && weapon.type === 'rifle',
    has(model, 'big-leagues') && weapon.type === 'melee',
  ];
  const range =
    weapon.range +
    (has(model, 'gunslinger') && weapon.type === 'pistol' ? 4 : 0) +
    (options.includes('big-swing') ? weapon.traits['big-swing'] : 0);
  const away = gap(model, command.point ? { at: command.point, radius: 0 } : targets[0]);
  const isUnlucky = weapon.type !== 'melee' && away > range * INCH + ROUNDING;
  if (isUnlucky && weapon.traits.cqb) yield `${model.id} fired a CQB weapon beyond its Range`;

  const { dice, need } = event.roll;
  const due = isUnlucky ? 0 : Math.min(dice.length, luck(model) + more.filter(Boolean).length);
  const luckDice = dice.filter(({ special }) => special).length;
  // A scenario's cover makes a shot Unlucky too.
  if (luckDice !== due && !(luckDice === 0 && before.blocks))
    yield `${model.id} should have ${due} Luck Dice`;
  const stat = model.profile.stats[weapon.stat] + (options.includes('whiskey') ? 2 : 0);
  const mayBeWatched = has(model, 'try-outs') && 'SA'.includes(weapon.stat);
  if (![stat, stat + (mayBeWatched ? 2 : 0)].some((each) => Math.min(9, each) === Number.parseInt(need, 10)))
    yield `${model.id} rolled against the wrong number`;
  if (
    !command.point &&
    weapon.type !== 'melee' &&
    has(targets[0], 'stealth-boy') &&
    away > model.profile.stats.P * INCH + ROUNDING
  )
    yield `${targets[0].id} was shot through its Stealth Boy`;
  const isInjured = ({ id, injuries }) => played.after.pieces[id].injuries > injuries;
  if (weapon.traits['non-lethal'] && targets.some(isInjured)) yield 'a Non-Lethal weapon injured';
}

function* immunities({ before, after, events }) {
  for (const event of events) {
    const model = before.pieces[namedIn(event)[0]];
    if (model?.kind !== 'model') continue;
    const isRolledFor = (...rules) => event.roll && rules.includes(event.rule);
    if (
      has(model, 'machine') &&
      (event.also?.includes('chems') || isRolledFor('confusion', 'poison', 'tranquilize'))
    )
      yield `${model.id} is a Machine, and ${event.rule} worked on it`;
    if (has(model, 'hardy', 'power-armor') && isRolledFor('suppress'))
      yield `${model.id} is Hardy, and was Suppressed`;
    if (has(model, 'machine', 'rad-resistant', 'power-armor') && event.also?.includes('radiation'))
      yield `${model.id} should ignore Radiation`;
    const hadStood = model.hasStood && before.agenda[0].step !== 'dose-before-test';
    if (isRolledFor('toughness') && (hadStood || !has(model, 'toughness')))
      yield `${model.id} had no Toughness to use`;
  }
  for (const now of Object.values(after.pieces).filter(({ kind }) => kind === 'model')) {
    const was = before.pieces[now.id];
    if (has(now, 'mythical') && now.fate === 'fled') yield `${now.id} is Mythical, and fled`;
    if (has(now, 'mythical') && now.at && after.round > before.round && after.turn && now.fatigue !== 2)
      yield `${now.id} is Mythical, and began the Round fresh`;
    if (has(now, 'toughness') && now.fate === 'incapacitated' && !now.hasStood)
      yield `${now.id} fell without testing its Toughness`;
    const isEnemysTurn = before.turn?.seat === 1 - now.seat && after.round === before.round;
    if (has(now, 'hardy', 'power-armor') && isEnemysTurn && now.fatigue > was.fatigue)
      yield `${now.id} is Hardy, and suffered Fatigue`;
    const isHigh = took(now, 'day-tripper') || took(now, 'nuka-cola-dark');
    if (isHigh && !after.result && after.turn?.model !== now.id) yield `${now.id}’s Chem outlasted its Turn`;
  }
}

function* care({ before, after, offer }) {
  if (offer.rule !== 'patch-up') return;
  const medic = before.pieces[offer.piece];
  const healed = onTable(before, 'model').filter(({ id, harm }) => after.pieces[id].harm < harm);
  const [patient] = healed;
  const isInReach =
    patient?.id === medic.id ||
    (has(medic, 'medic') && patient?.seat === medic.seat && isWithin(medic, patient, INCH));
  if (
    healed.length !== 1 ||
    !isInReach ||
    after.pieces[patient.id].harm !== Math.max(0, patient.harm - (has(medic, 'medic') ? 3 : 2))
  )
    yield `${medic.id} patched up wrongly`;
}

const COSTS = { 'rad-x': 5, psycho: 6, 'nuka-cola': 8, stimpak: 9, mentats: 10, buffout: 12, jet: 15 };

/** The sum of the latest Rummage, with any dice that were thrown again. */
function lastSum(steps): number {
  const index = steps.findLastIndex(({ events }) =>
    events.some(({ rule, roll }) => rule === 'rummage' && roll),
  );
  const add = (faces) => faces.reduce((total, face) => total + face, 0);
  const first = add(facesOf(steps[index].events.find(({ rule, roll }) => rule === 'rummage' && roll)));
  const again = steps.slice(index + 1).filter(({ offer }) => /^(again|scouted):/.test(offer.id));
  const change = ({ offer, events }) =>
    add(facesOf(events.find(({ roll }) => roll))) - Number(offer.id.split(':')[1]);
  return first + add(again.map(change));
}

function* finds({ before, offer }, story) {
  const chem = /^take:(?!salvage)(.*)/.exec(offer.id)?.[1];
  if (!chem || !story) return;
  const { seat } = before.awaiting;
  const isCheaper = Object.values(before.pieces).some(
    (each) => each.kind === 'model' && each.seat === seat && has(each, 'personal-stash'),
  );
  const cost = chem in COSTS ? COSTS[chem] - (isCheaper ? 3 : 0) : 18;
  if (cost > lastSum(story.steps)) yield `${chem} was found too cheaply`;
  if (before.stashes[seat].chems.filter((each) => each === chem).length >= 3)
    yield `a fourth ${chem} was found`;
}

export function* perks(played, story) {
  for (const check of [pools, immunities, care, finds]) yield* check(played, story);
}
