import { canHit, inPlay, modelsIn } from './ruler.ts';

export const TAGS = {
  move: [],
  run: ['Run'],
  shoot: ['Shoot'],
  assault: ['Run', 'Shoot'],
  defend: ['Defend'],
  ditch: ['Run', 'Shoot'],
  split: [],
  'snap-fire': [],
};
const COUNTED = ['move', 'split', 'ditch'];

function* answering(order, answer) {
  if (answer.command !== 'snap-fire') {
    if (answer.unit !== order.target || !['shoot', 'move', 'defend', 'ditch'].includes(answer.command))
      yield `${answer.unit} may not answer with ${answer.command}`;
  } else if (!['move', 'run', 'split', 'ditch'].includes(order.command))
    yield `${order.command} drew Snap Fire`;
}

function* snapFireAsked({ start, orders: [order], wasAsked }) {
  const { seat, overflow } = start.pieces[order.unit];
  const couldFire = ({ id, profile }) =>
    modelsIn(start, id).some((model) =>
      profile.weapons.some(({ range }) => canHit(start, model, order.unit, range)),
    );
  const isPossible =
    order.command !== 'defend' &&
    !overflow &&
    start.points[1 - seat] > 0 &&
    inPlay(start, 1 - seat).some(couldFire);
  if (wasAsked !== isPossible) yield `Snap Fire was ${wasAsked ? 'asked in vain' : 'not asked'}`;
}

/** Each order was open to its unit, and left its mark on it. */
export function* commands(activation) {
  const { start, orders, end, moments } = activation;
  if (orders[1]) yield* answering(...orders);
  if (!orders[0].target) yield* snapFireAsked(activation);

  for (const { command, unit, target } of orders) {
    const [was, now] = [start.pieces[unit], end.pieces[unit]];
    const moves = was.moves + Number(COUNTED.includes(command));
    if (TAGS[command].some((tag) => was.tags.includes(tag))) yield `${unit} took a tag twice`;
    if (moves > 2) yield `${unit} moved three times`;
    if (was.overflow && !['move', 'run'].includes(command)) yield `${unit} acted from the edge`;
    if (start.pieces[target]?.overflow) yield `${target} was attacked at the edge`;
    if (command === 'split' && was.threat < 2) yield `${unit} split with Threat 1`;
    if (!now.at) continue;

    const hasFired = moments.some(({ event }) => event.show?.kind === 'shot' && event.seat === was.seat);
    const added = TAGS[command].filter((tag) => tag !== 'Shoot' || !target || hasFired);
    if (`${now.tags.toSorted()}` !== `${[...was.tags, ...added].toSorted()}`)
      yield `${unit} has the wrong tags`;
    if (now.moves !== moves) yield `${unit} has the wrong count of moves`;
    if (now.overflow) yield `${unit} did not come on`;
  }

  const threatIn = (state) => Object.values(state.pieces).reduce((sum, { threat = 0 }) => sum + threat, 0);
  if (threatIn(start) !== threatIn(end)) yield 'Threat was made or lost';
}
