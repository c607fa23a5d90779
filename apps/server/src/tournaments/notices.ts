import { describeWait, type PushNotice } from '@sandtable/protocol';
import type { Logger } from 'pino';
import { now } from '../common/time.ts';
import type { PushSender } from '../players/push/sender.ts';
import { subscriptionsOf } from '../storage/push.ts';
import { inReadingTurn } from '../storage/reading-turns.ts';
import { dueForReminder } from '../storage/tournament-queries.ts';
import type { StoredEntrant, StoredTournament } from '../storage/tournaments.ts';
import { campaignNotice } from './campaign/notices.ts';
import { entrantIn } from './entrants.ts';
import { type Facts, readFacts } from './facts.ts';
import { nameOf } from './readiness.ts';
import type { Tournaments } from './tournaments.ts';
import { unfinishedGames } from './views.ts';

const SWEEP_MS = 10_000;

type Addressed = readonly [StoredEntrant, PushNotice];

function pageOf({ id }: StoredTournament): Pick<PushNotice, 'game' | 'page'> {
  return { game: id, page: `event/${id}` };
}

/** A notice for each seat at the latest round's tables, or only at those of some games. */
function forTables(tournament: StoredTournament, title: string, only?: ReadonlySet<string>): Addressed[] {
  const round = tournament.rounds.at(-1);
  if (!round) return [];
  const left = round.deadline ? ` You have ${describeWait(round.deadline - now())}.` : '';
  return round.tables.flatMap(({ game, entrants, meeting }, index) => {
    const scenario = meeting ? (meeting.scenario ?? 'a game') : round.plan.scenario.name;
    const target = meeting && !meeting.muster ? pageOf(tournament) : { game };
    if (only && !only.has(game)) return [];
    const to = (own: string, other: string): Addressed => {
      const fixture = `${scenario} against ${nameOf(entrantIn(tournament, other))}`;
      return [
        entrantIn(tournament, own),
        { title, body: `${tournament.terms.name}, table ${index + 1}: ${fixture}.${left}`, ...target },
      ];
    };
    return [to(entrants[0], entrants[1]), to(entrants[1], entrants[0])];
  });
}

function pairingNotices(tournament: StoredTournament): Addressed[] {
  const { rounds, terms } = tournament;
  const notices = forTables(tournament, `Round ${rounds.length} has begun`);
  const bye = rounds.at(-1)?.bye;
  if (!bye) return notices;
  const notice = {
    title: `You have the bye in round ${rounds.length}`,
    body: `${terms.name}.`,
    ...pageOf(tournament),
  };
  return [...notices, [entrantIn(tournament, bye), notice]];
}

function sentBackNotices(before: StoredTournament, after: StoredTournament): Addressed[] {
  const earlier = new Map(before.entrants.map(({ id, lists }) => [id, lists]));
  return after.entrants.flatMap((entrant): Addressed[] => {
    const wasBack = (file: string): boolean | undefined =>
      earlier.get(entrant.id)?.some((list) => list.file === file && list.status === 'sent-back');
    const list = entrant.lists.find(({ status, file }) => status === 'sent-back' && !wasBack(file));
    if (!list) return [];
    const body = `${after.terms.name}: ${list.note || 'hand in another.'}`;
    return [[entrant, { title: 'Your list was sent back', body, ...pageOf(after) }]];
  });
}

function campaignNotices(before: StoredTournament, after: StoredTournament): Addressed[] {
  return after.entrants.flatMap((entrant): Addressed[] => {
    const notice = entrant.player && campaignNotice(before, after, entrant);
    return notice ? [[entrant, notice]] : [];
  });
}

function reminders(facts: Facts): Addressed[] {
  const { tournament } = facts;
  const deadline = tournament.rounds.at(-1)?.deadline;
  if (!deadline || deadline <= now()) return [];
  return forTables(
    tournament,
    `The deadline of round ${tournament.rounds.length} is near`,
    new Set(unfinishedGames(facts)),
  );
}

/** Tells entrants of a pairing, a list sent back and a near deadline. Only the server that stores a change tells of it, so none is told twice. */
export class Notices {
  private timer: NodeJS.Timeout | undefined;
  private work: Promise<void> = Promise.resolve();

  constructor(
    private readonly tournaments: Tournaments,
    private readonly sender: PushSender,
    private readonly logger: Logger,
  ) {
    tournaments.onChange((before, after) => this.inBackground(() => this.tellOf(before, after)));
  }

  start(sweepMs = SWEEP_MS): void {
    this.timer = setInterval(() => this.inBackground(() => this.remind()), sweepMs).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.work;
  }

  private inBackground(task: () => Promise<void>): void {
    this.work = this.work
      .then(task)
      .catch((error: unknown) => this.logger.error({ err: error }, 'An event’s notices were not sent'));
  }

  private tellOf(before: StoredTournament, after: StoredTournament): Promise<void> {
    if (after.campaign)
      return this.send([...campaignNotices(before, after), ...sentBackNotices(before, after)]);
    return this.send(
      after.rounds.length > before.rounds.length ? pairingNotices(after) : sentBackNotices(before, after),
    );
  }

  private async remind(): Promise<void> {
    const { tournaments } = this;
    for (const id of await dueForReminder(tournaments.db, now())) {
      let isOurs = false;
      const tournament = await tournaments.change(id, (stored) => {
        isOurs = stored.remindAt !== null && stored.remindAt <= now();
        return { tournament: isOurs ? { ...stored, remindAt: null } : stored };
      });
      if (isOurs) await this.send(reminders(await readFacts(tournaments.db, tournament)));
    }
  }

  private async send(notices: readonly Addressed[]): Promise<void> {
    for (const [{ player }, notice] of notices) {
      const subscriptions = player
        ? await inReadingTurn(() => subscriptionsOf(this.tournaments.db, player))
        : [];
      for (const subscription of subscriptions) this.sender.send(subscription, notice);
    }
  }
}
