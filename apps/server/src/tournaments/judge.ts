import type { Refusal, Seat } from '@sandtable/engine';
import {
  callJudge,
  describeRuledResult,
  makeRuling,
  openCalls,
  type RulingRequest,
  refuse,
  ruledResultOf,
} from '@sandtable/match';
import type { JudgeView } from '@sandtable/protocol';
import { cannotAmend, type TableResult } from '@sandtable/tournament';
import { HttpError } from '../common/http-error.ts';
import { now } from '../common/time.ts';
import type { LiveGame } from '../games/live-game.ts';
import type { PushSender } from '../players/push/sender.ts';
import { GETTING_READY } from '../storage/campaigns.ts';
import { subscriptionsOf } from '../storage/push.ts';
import { insertRuling } from '../storage/rulings.ts';
import { readResults, readTable } from '../storage/tournament-games.ts';
import type { StoredTournament } from '../storage/tournaments.ts';
import { contestOf, readFacts } from './facts.ts';
import { judgeView } from './judge-view.ts';
import type { TableWatcher } from './table-progress.ts';
import type { Tournaments } from './tournaments.ts';

export const NOT_IN_AN_EVENT = refuse('This game is not part of an event, so it has no judge');

const HAS_A_GAME = new HttpError(409, 'That table has a game, so the ruling must be made in the game');

interface GamelessRuling extends Pick<RulingRequest, 'id' | 'reason'> {
  readonly result: TableResult;
}

/** What the judge of a tournament does at its tables. Whoever calls it has checked that they are the organiser. */
export class Judge {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly watcher: TableWatcher,
    private readonly push: PushSender,
  ) {}

  async view(game: LiveGame): Promise<JudgeView> {
    const { id, lobby, play } = game.match;
    const results =
      play?.state.result &&
      lobby.fixture &&
      (await readResults(this.tournaments.db, lobby.fixture.tournament));
    return judgeView(game, results?.get(id)?.result);
  }

  async rule(
    game: LiveGame,
    tournament: StoredTournament,
    request: RulingRequest,
  ): Promise<Refusal | undefined> {
    if (request.kind !== 'amend' && request.kind !== 'undo-amendment')
      return game.changeWithHistory('judge', (match, context) => makeRuling(match, request, context));

    const facts = await readFacts(this.tournaments.db, tournament);
    return game.change((match, context) => {
      const outcome = makeRuling(match, request, context);
      if (outcome.refusal || outcome.match === match || !match.lobby.fixture) return outcome;
      const result = ruledResultOf(outcome.match.lobby) ?? facts.results.get(match.id)?.result;
      const objection = cannotAmend(contestOf(facts), match.lobby.fixture, result);
      return objection ? refuse(objection) : { ...outcome, tournamentVersion: tournament.version };
    });
  }

  /** Gives a result to a table whose game could not be made, has been deleted or cannot be loaded. */
  async ruleWithoutGame(
    { id: tournament }: StoredTournament,
    game: string,
    { id, reason, result }: GamelessRuling,
  ): Promise<void> {
    const { db } = this.tournaments;
    const place = await readTable(db, game);
    if (place?.tournament !== tournament) throw new HttpError(404, 'This event has no such table');
    const problem = (await this.watcher.progressOf([game], 'organiser')).get(game)?.problem;
    if (!problem) throw HAS_A_GAME;
    await this.tournaments.change(tournament, async (current) => {
      // The watcher's reading may be from just before a campaign's crews were ready.
      const meeting = current.rounds[place.round - 1]?.tables[place.table - 1]?.meeting;
      if (problem === GETTING_READY && meeting?.stage === 'ready') throw HAS_A_GAME;
      const facts = await readFacts(db, current);
      const objection = cannotAmend(contestOf(facts), place, result);
      if (objection) throw new HttpError(409, objection);
      const [time, text] = [
        now(),
        ['The judge gives the table a result. It counts as ', ...describeRuledResult(result)],
      ];
      const ruling = { game, time, publicAt: time + 1000 * current.terms.delaySeconds, text, reason, result };
      const number = facts.rulings.filter((each) => each.game === game).length;
      return { tournament: current, queries: [insertRuling(db, { tournament, id, number }, ruling)] };
    });
  }

  /** A player calls. The organiser's devices are told of a new call, once it is stored. */
  async call(game: LiveGame, seat: Seat, text: string): Promise<Refusal | undefined> {
    const { fixture, chairs } = game.match.lobby;
    if (!fixture) return NOT_IN_AN_EVENT;
    let isNew = false;
    const refused = await game.change((match, context) => {
      isNew = !openCalls(match.lobby).some((call) => call.seat === seat);
      return callJudge(match, seat, text, context);
    });
    if (refused || !isNew) return refused;

    const { db } = this.tournaments;
    const maker = (await this.tournaments.find(fixture.tournament))?.maker;
    const notice = {
      title: `Table ${fixture.table} calls the judge`,
      body: `${fixture.name}, round ${fixture.round}. ${[chairs[seat].name, text].filter(Boolean).join(': ')}`,
      game: `${game.match.id}/judge`,
      page: `judge/${game.match.id}`,
    };
    for (const subscription of maker ? await subscriptionsOf(db, maker) : [])
      this.push.send(subscription, notice);
    return undefined;
  }
}
