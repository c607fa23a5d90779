// Who plays and with what. Each seat settles this unseen by the other.
import { count, opponent, SEATS, type Seat } from '@sandtable/engine';
import { CHEM_IDS, CHEMS, MOST_DOSES } from '../../crew.ts';
import { describeChems, without } from '../../files/winnings.ts';
import { present, ratingOf } from '../crew.ts';
import { describeAmount, isOpen, type Option, type Question } from '../question.ts';
import { announce, billFor, leaderFor, type Meeting, playing, type Side, underdogFor } from './meeting.ts';
import { chemPrice, fewestToPlay } from './terms.ts';

function ready(side: Side): Option {
  return {
    id: 'ready',
    label: 'Ready',
    role: 'finish',
    take() {
      side.isDone = true;
    },
  };
}

export function askSitOut(meeting: Meeting, seat: Seat): Question | undefined {
  const { crews, plans } = meeting;
  const side = plans.sides[seat];
  const [all, team] = [present(crews[seat]), playing(meeting, seat)];
  const fewest = fewestToPlay(all.length);
  if (all.length === fewest) return undefined;
  const whyNeeded = (id: number): string | undefined => {
    if (id === leaderFor(meeting, seat)?.id) return 'The Leader plays';
    return team.length > fewest ? undefined : `At least ${count(fewest, 'model')} must play`;
  };
  const options = all.map(({ id, name, rating }): Option => {
    const isOut = side.sittingOut.includes(id);
    return {
      id: `${isOut ? 'play' : 'sit-out'}:${id}`,
      label: name,
      unit: id,
      isQuick: true,
      detail: `Rating ${rating}: ${isOut ? 'sits out' : 'plays'}`,
      unavailable: isOut ? undefined : whyNeeded(id),
      take() {
        side.sittingOut = isOut ? side.sittingOut.filter((each) => each !== id) : [...side.sittingOut, id];
      },
    };
  });
  const theirs = ratingOf(present(crews[opponent(seat)]));
  return {
    title: 'Who plays',
    prompt: `Reputation ${ratingOf(team)}, against at most ${theirs}. Press a model to sit it out, so that it does not count, or press Ready.`,
    options: [...options, ready(side)],
  };
}

export function announceUnderdog(meeting: Meeting): void {
  for (const seat of SEATS) {
    const { name } = meeting.crews[seat];
    const out = present(meeting.crews[seat]).filter((model) => !playing(meeting, seat).includes(model));
    if (out.length > 0)
      meeting.lines.push({
        rule: 'sit-out',
        text: `${name} leave out ${out.map((model) => model.name).join(', ')}`,
        isWithheld: true,
      });
    const { ployTokens, caps } = underdogFor(meeting, seat);
    const gains = [
      ployTokens > 0 && count(ployTokens, 'Ploy Token'),
      caps > 0 && `${describeAmount('caps', caps)} for Chems`,
    ].filter(Boolean);
    if (gains.length > 0) announce(meeting, 'underdog', `${name} are the underdog: ${gains.join(', and ')}`);
  }
}

export function askToBuy(meeting: Meeting, seat: Seat): Question | undefined {
  const [crew, side] = [meeting.crews[seat], meeting.plans.sides[seat]];
  const spare = underdogFor(meeting, seat).caps - billFor(meeting, seat);
  const funds = crew.story.caps + spare;
  const held = [...crew.chems, ...side.bought];
  const buys = CHEM_IDS.flatMap((chem): Option[] => {
    const price = chemPrice(crew, chem);
    if (price === undefined) return [];
    const cost = describeAmount('caps', price);
    const isFull = held.filter((each) => each === chem).length >= MOST_DOSES;
    const tooDear = price > funds ? `It costs ${cost}, and the crew has ${funds}` : undefined;
    const option: Option = {
      id: `buy:${chem}`,
      label: CHEMS[chem].name,
      group: 'Buy',
      isQuick: true,
      detail: CHEMS[chem].effect,
      price,
      cost,
      unavailable: isFull ? `A crew holds ${MOST_DOSES} doses of a Chem at most` : tooDear,
      take: () => side.bought.push(chem),
    };
    return [option];
  });
  const returns = [...new Set(side.bought)].map(
    (chem): Option => ({
      id: `return:${chem}`,
      label: describeChems(side.bought.filter((each) => each === chem)),
      group: 'Bought: press one to put it back',
      isQuick: true,
      take() {
        side.bought = without(side.bought, [chem]);
      },
    }),
  );
  // A retired crew's games leave no mark, so it would never use up what it bought.
  if (crew.story.isRetired || (returns.length === 0 && !buys.some(isOpen))) return undefined;
  const free = spare > 0 ? `, of which ${spare} are the underdog’s, and are lost if unspent` : '';
  return {
    title: 'Chems',
    prompt: `Buy Chems in secret. You have ${describeAmount('caps', funds)}${free}.`,
    options: [...buys, ...returns, ready(side)],
  };
}
