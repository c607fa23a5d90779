// The steps before a table's game, from when both crews are free until the game can be made.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { opponent, SEATS, type Seat } from '@sandtable/engine';
import { bring, lookUp, withSettings } from '@sandtable/match';
import type { Answer, FileData, Pair, Preparation, PreparedGame, StoryLine } from '@sandtable/systems/files';
import { now } from '../../common/time.ts';
import { releaseTable, type StoredMeeting } from '../../storage/campaigns.ts';
import { type CampaignTable, openTableOf } from './crews.ts';
import type { Ledger } from './ledger.ts';
import { MOST_CHOICES, throwUnlessStale } from './phases.ts';

interface Progress {
  readonly preparation: Preparation;
  readonly lines: readonly StoryLine[];
}

/** The attacker's first. */
function bySeat<Item>({ attacker }: PreparedGame, pair: Pair<Item>): Pair<Item> {
  return [pair[attacker], pair[opponent(attacker)]];
}

/** What the game is made from, or else why it cannot be. */
function musterFor(ledger: Ledger, game: PreparedGame): Pick<StoredMeeting, 'muster' | 'scenario'> | string {
  const { system, rules } = ledger.campaign;
  const scenario = lookUp('scenario', system.scenarios, game.scenario);
  const adjusted = scenario.refusal ? scenario : withSettings({ scenario: scenario.item }, game.settings);
  if (adjusted.refusal) return adjusted.refusal.text;
  const { name, layouts } = adjusted.item.scenario;
  const [first, second] = bySeat(game, game.lists);
  const [one, other] = [
    bring('force', () => system.readForce(first)),
    bring('force', () => system.readForce(second)),
  ];
  if (one.refusal) return one.refusal.text;
  if (other.refusal) return other.refusal.text;
  // A game outside the Locations is on the scenario's first table. The Locations take its tables in turn, from the second.
  const layout = layouts[(rules.locations.indexOf(game.location) + 1) % layouts.length];
  if (!layout) return `${name} has no table`;
  const paid = bySeat(game, game.forces);
  return {
    scenario: name,
    muster: {
      setup: ledger.store({ ...adjusted.item, layout }),
      lists: [ledger.store(one.item), ledger.store(other.item)],
      paid: [ledger.store(paid[0]), ledger.store(paid[1])],
    },
  };
}

/** Stores how far the table has got. Once both crews are ready, they pay and its game is ordered in the same change. */
function note(
  ledger: Ledger,
  table: CampaignTable,
  crews: Pair<FileData>,
  { preparation, lines }: Progress,
): void {
  const { rules } = ledger.campaign;
  const game = rules.preparedGame(crews, preparation);
  if (!game) {
    const asked = SEATS.flatMap((seat) =>
      rules.stepBefore(crews, preparation, seat) ? table.entrants[seat] : [],
    );
    ledger.setTable({
      ...table,
      meeting: { ...table.meeting, stage: 'preparing', preparation, lines, asked },
    });
    return;
  }
  const mustered = musterFor(ledger, game);
  const delayMs = 1000 * ledger.tournament.terms.delaySeconds;
  const embargo = delayMs > 0 ? { until: Math.ceil(now() + delayMs), entrants: table.entrants } : undefined;
  const meeting = {
    stage: 'ready',
    lines,
    embargo,
    location: game.location,
    ...(typeof mustered === 'object' && mustered),
  } as const;
  ledger.setTable({ ...table, entrants: bySeat(game, table.entrants), meeting });
  const problem = typeof mustered === 'string' ? `This game could not be made. ${mustered}` : undefined;
  ledger.queries.push(releaseTable(ledger.db, table.game, embargo, problem));
}

function after({ lines = [] }: Pick<StoredMeeting, 'lines'>, next: Progress): Progress {
  return { preparation: next.preparation, lines: [...lines, ...next.lines] };
}

/** Does nothing until neither crew has an earlier game or a Story Phase to finish. */
export async function beginPreparing(ledger: Ledger, table: CampaignTable): Promise<void> {
  const isFree = (entrant: string): boolean =>
    openTableOf(ledger.tournament, entrant)?.game === table.game &&
    !ledger.versionOf(entrant).digest.isInStoryPhase;
  if (table.meeting.stage !== 'story' || !table.entrants.every(isFree)) return;
  await nextTurn();
  const crews = await ledger.crewsAt(table);
  const begun = ledger.campaign.rules.prepare(crews, ledger.dice);
  if (!begun.refusal) note(ledger, table, crews, begun);
}

/** An answer for a table that has moved on does nothing. */
export async function answerBefore(
  ledger: Ledger,
  entrant: string,
  game: string,
  answer: Answer,
): Promise<void> {
  const table = openTableOf(ledger.tournament, entrant);
  if (table?.game !== game || !table.meeting.preparation) return;
  const crews = await ledger.crewsAt(table);
  const seat = table.entrants.indexOf(entrant) as Seat;
  const chosen = ledger.campaign.rules.chooseBefore(
    crews,
    table.meeting.preparation,
    seat,
    answer,
    ledger.dice,
  );
  if (chosen.refusal) throwUnlessStale(chosen.refusal);
  else note(ledger, table, crews, after(table.meeting, chosen));
}

/** The tactician answers for the crews that it leads, until the table is ready or waits for a person. */
export async function adviseTable(ledger: Ledger, table: CampaignTable): Promise<void> {
  const { preparation, lines = [], asked = [], advised = [] } = table.meeting;
  const isLed = (id: string): boolean =>
    advised.includes(id) || ledger.tournament.entrants.some((each) => each.id === id && each.bot);
  if (!preparation || !asked.some(isLed)) return;
  const { rules } = ledger.campaign;
  const crews = await ledger.crewsAt(table);
  const seats = SEATS.filter((seat) => isLed(table.entrants[seat]));
  let progress: Progress = { preparation, lines };
  for (let choices = 0; choices < MOST_CHOICES; choices += 1) {
    await nextTurn();
    const current = progress.preparation;
    const seat = seats.find((each) => rules.stepBefore(crews, current, each));
    const answer = seat !== undefined && rules.adviseBefore(crews, current, seat);
    const chosen = answer && rules.chooseBefore(crews, current, seat, answer, ledger.dice);
    if (!chosen || chosen.refusal) break;
    progress = after(progress, chosen);
  }
  note(ledger, table, crews, progress);
}
