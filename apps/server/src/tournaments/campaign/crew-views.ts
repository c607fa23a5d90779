// One crew in full: as the public may see it, and as its own player does.
import type { Seat } from '@sandtable/engine';
import type { CrewView, OwnCrewView, OwnTable } from '@sandtable/protocol';
import type { FileData, Step, StoryLine, StorySummary } from '@sandtable/systems/files';
import { gamesLeft } from '@sandtable/tournament';
import { HttpError } from '../../common/http-error.ts';
import { readForce } from '../../storage/tournament-files.ts';
import { entrantIn } from '../entrants.ts';
import { contestOf, type Facts } from '../facts.ts';
import { knownOfOthers, obstaclesIn } from './availability.ts';
import { type CampaignTable, crewOf, openTableOf, otherAt } from './crews.ts';
import type { Ledger } from './ledger.ts';
import { meetingView } from './views.ts';

export type OwnCrew = OwnCrewView<StorySummary, Step, StoryLine>;

function describe({ campaign: { system, rules } }: Ledger, force: FileData): CrewView<StorySummary> {
  const summary = rules.summaryOf(force);
  if (!summary) throw new HttpError(500, 'This crew cannot be read');
  return { system: system.id, force, summary };
}

/** Its file stands alone, so it can be saved to a library. */
export async function crewView(ledger: Ledger, entrant: string): Promise<CrewView<StorySummary>> {
  const { db, tournament } = ledger;
  const view = describe(ledger, await ledger.crew(entrant));
  const [list] = entrantIn(tournament, entrant).lists;
  const entered = list && (await readForce(db, tournament.id, list.file));
  const pictures = entered?.pictures?.filter(({ unit }) =>
    view.summary.units.some(({ name }) => name === unit),
  );
  return pictures?.length ? { ...view, force: { ...view.force, pictures } } : view;
}

async function ownTable(
  ledger: Ledger,
  open: CampaignTable,
  entrant: string,
): Promise<OwnTable<Step, StoryLine>> {
  const { game, round, table, entrants, meeting } = open;
  const { preparation, lines = [] } = meeting;
  const seat = entrants.indexOf(entrant) as Seat;
  return {
    game,
    round,
    table,
    opponent: otherAt(open, entrant),
    ...meetingView(ledger.tournament, entrants, meeting, false),
    step: preparation && ledger.campaign.rules.stepBefore(await ledger.crewsAt(open), preparation, seat),
    lines: lines.filter(({ isWithheld }) => !(isWithheld && preparation)),
  };
}

export async function ownCrewView(ledger: Ledger, facts: Facts, entrant: string): Promise<OwnCrew> {
  const { tournament } = facts;
  const open = openTableOf(tournament, entrant);
  const table = open && (tournament.endAirsAt === null || open.meeting.stage === 'ready') ? open : undefined;
  const paid = table?.meeting.muster?.paid[table.entrants.indexOf(entrant)];
  const crew = await (paid ? ledger.read(paid) : ledger.crew(entrant));
  const obstacleFor = obstaclesIn(knownOfOthers(facts), true);
  const offers = tournament.campaign?.offers ?? [];
  return {
    entrant,
    ...describe(ledger, crew),
    gamesLeft: gamesLeft(contestOf(facts), entrant),
    step: ledger.campaign.rules.stepOf(crew),
    table: table && (await ownTable(ledger, table, entrant)),
    cannotChallenge: obstaclesIn(facts)(entrant),
    opponents: tournament.entrants.flatMap((other) =>
      other.id !== entrant && crewOf(other) ? { entrant: other.id, unavailable: obstacleFor(other.id) } : [],
    ),
    offered: offers.find(({ from }) => from === entrant)?.to,
    offers: offers.flatMap(({ from, to }) => (to === entrant ? from : [])),
  };
}
