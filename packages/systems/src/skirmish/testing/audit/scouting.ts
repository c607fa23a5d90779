// Scouting Points, from the written rules. `moves` checks how far a scout goes, and `finds` what the new dice buy.
import { gapToShape, onTable, ROUNDING } from '../../../testing/tape.ts';

const pointsOf = (state, seat: number): number => state.stashes[seat].scoutingPoints ?? 0;
const isMove = ({ offer }): boolean => !!offer?.id.startsWith('scout-ahead:');

function* move({ before, after, offer, command }, earlier) {
  const model = before.pieces[offer.piece];
  if (before.round > 0) yield `${model.id} scouted after Round 1 began`;
  if (earlier.some((played) => played.offer.piece === model.id)) yield `${model.id} scouted twice`;
  if (after.round === 0 && after.pieces[model.id].fatigue !== model.fatigue)
    yield `${model.id} tired by scouting`;
  for (const { seat, shape } of before.table.zones) {
    const isIn = (at) => gapToShape({ ...model, at }, shape) < -ROUNDING;
    if (seat === 1 - model.seat && !isIn(model.at) && command.route.some(isIn))
      yield `${model.id} scouted into the enemy’s Setup Area`;
  }
}

/** Each crew that has points and models on the table was asked, the one with the Initiative Token first. */
function* asking(steps) {
  const asked = steps.filter(({ offer, before }) => offer && before.agenda[0].step === 'scout-ahead');
  const { before } = asked[0] ?? steps.at(-1);
  const due = [before.initiative, 1 - before.initiative].filter(
    (seat) => pointsOf(before, seat) > 0 && onTable(before, 'model').some((model) => model.seat === seat),
  );
  const seats = new Set(asked.map((played) => played.before.awaiting.seat));
  if (`${[...seats]}` !== `${due}`) yield 'the wrong crews were asked to scout';
}

export function* scouting(played, story) {
  const { before, after, offer } = played;
  const { seat: acting } = before.awaiting;
  const steps = story?.steps ?? [played];
  const earlier = isMove(played)
    ? steps.slice(0, -1).filter((each) => isMove(each) && each.before.awaiting.seat === acting)
    : [];
  const price = isMove(played) ? earlier.length + 1 : Number(offer.id.startsWith('scouted:'));
  for (const seat of [0, 1]) {
    const left = pointsOf(after, seat);
    if (left < 0 || left !== pointsOf(before, seat) - (seat === acting ? price : 0))
      yield `seat ${seat}’s Scouting Points are wrong`;
  }
  if (isMove(played)) yield* move(played, earlier);
  if (before.round === 0 && after.round > 0) yield* asking(steps);
  const hasRummaged = offer.id.startsWith('rummage:');
  if (hasRummaged && pointsOf(before, acting) > 0 && !/^rummage-(again|scouted)$/.test(after.agenda[0].step))
    yield 'a crew with Scouting Points could not roll again';
}
