import { randomBot } from '@sandtable/engine';
import {
  concede,
  createMatch,
  recordedRevision,
  recordOf,
  seededRandom,
  submit,
  undo,
} from '@sandtable/match';
import { diceKey, diceStream } from '../dice.ts';

/** The record of a game in which a person plays at random for a while, takes back what they can now and then, and concedes. */
export function playedRecord(system, scenario, commands: number) {
  const random = seededRandom(diceKey('record', []));
  const context = { version: 'test', system, dice: diceStream, random, time: 0, arrivedAt: 0, outages: [] };
  const seats = ['human', 'random'].slice(0, scenario.roles.length);
  let update = createMatch(scenario, { seats, share: 'a share', seed: 'a seed' }, context);
  const { initial } = update;
  const revisions = [update.revision];
  while (revisions.length <= commands && !update.match.play.state.result) {
    const { match } = update;
    const { state, revision, undoable } = match.play;
    const decision = system.rules.decision(state);
    update =
      undoable.length > 0 && revision % 7 === 0
        ? undo(match, 0, revision, context)
        : submit(match, decision.seat, revision, randomBot(system.rules, state, decision, random), context);
    revisions.push(update.revision);
  }
  if (!update.match.play.state.result) {
    update = concede(update.match, 0, context);
    revisions.push(update.revision);
  }
  const history = { initial: initial.state, revisions: revisions.map(recordedRevision) };
  return {
    record: JSON.parse(JSON.stringify(recordOf(update.match, history))),
    draws: update.match.play.dicePosition,
  };
}
