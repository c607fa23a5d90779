import type { Browser } from '@playwright/test';
import type { PhaseView } from '@sandtable/protocol';
import { type FileData, loadSystem, parseTrusted, type Step } from '@sandtable/systems/files';
import { choose } from '../../../e2e/harness/story.ts';
import { costOfOpening, newVisitor, threadTimer, withBrowser } from '../browser.ts';
import { eagerly, newPlayer, timeSteps } from '../clients/stories.ts';
import { get, post } from '../clients/table.ts';
import { type Costs, compare, TIMES } from '../features/timing.ts';
import type { RecordedGame } from '../library.ts';
import { diceAt, opening } from '../recording.ts';
import { percentile } from '../statistics.ts';
import { type Findings, type Run, ratioRow } from './part.ts';

const USUAL_GAMES = 10;
/** How many of a crew's Story Phases are left to be timed. */
const WAITING = 4;

type Phase = PhaseView<unknown, Step>;

/** The loser of a recorded game, who has played it so many times. A winner would retire. */
async function crewAfter(game: RecordedGame, games: number): Promise<FileData> {
  const { formats, stories } = await loadSystem(game.system.id);
  const rules = await stories?.loadCampaign();
  const seat = game.finalState.result?.winner === 0 ? 1 : 0;
  let crew: FileData | undefined = formats.force.texts
    .map(parseTrusted)
    .find(({ id }) => id === game.forces[seat]);
  if (!rules || !crew) throw new Error(`${game.scenario} is not played by crews`);
  const states = { initial: opening(game.system, game).state, state: game.finalState };
  const dice = diceAt(0);
  for (let played = 0; played < games; played += 1) {
    const location = rules.locations[played % rules.locations.length] ?? '';
    const about = { id: `game-${played}`, date: '2027-01-01', scenario: game.scenario, location };
    crew = rules.record(crew, { ...about, ...states, seat });
    if (played >= games - WAITING) continue;
    for (let answer = rules.advise(crew); answer; answer = rules.advise(crew)) {
      const chosen = rules.choose(crew, answer, dice);
      if (chosen.refusal) throw new Error(chosen.refusal.text);
      crew = chosen.force;
    }
  }
  return crew;
}

async function costsOf(browser: Browser, url: string, draft: FileData): Promise<Costs> {
  const key = await newPlayer(url);
  const item = `${url}/api/me/library/force/crew`;
  await post(item, { contents: { system: draft.system, draft } }, key, 'PUT');

  const [roster, phase] = [await newVisitor(browser), await newVisitor(browser)];
  for (const page of [roster, phase]) await page.setExtraHTTPHeaders(key);
  const rosterMs = await costOfOpening(roster, `${url}/roster/crew`, '.crew-games li');
  await roster.close();
  const phaseMs = await costOfOpening(phase, `${url}/story/crew`, '[data-step]');
  const beginMs = await (await threadTimer(phase))(() => choose(phase, 'begin'));
  await phase.close();

  const { step }: Phase = JSON.parse(await get(`${item}/story`, key));
  const steps = await timeSteps(
    step,
    async (step) => (await post<Phase>(`${item}/story`, eagerly(step), key)).step,
  );
  return {
    'A Story Phase step through HTTP, p50': percentile(steps, 50),
    'Its slowest step': Math.max(...steps),
    'Opening its page': phaseMs,
    'A step on its page': beginMs,
    'Opening the crew’s page': rosterMs,
  };
}

/** A saved crew's Story Phase and its page, with ten times the usual story against the usual. */
export async function story({ games }: Run): Promise<Findings> {
  const game = games.find(({ system }) => system.id === 'skirmish');
  if (!game) throw new Error('No game of skirmish is recorded');
  const [usual, long] = [await crewAfter(game, USUAL_GAMES), await crewAfter(game, USUAL_GAMES * TIMES)];
  const timings = await withBrowser(async (browser, url) => {
    // The first crew pays for compiling the server's code.
    await costsOf(browser, url, usual);
    return compare(await costsOf(browser, url, usual), await costsOf(browser, url, long));
  });
  const sizes = `${USUAL_GAMES * TIMES} games against ${USUAL_GAMES}`;
  return {
    figures: { story: timings },
    rows: timings.map(({ measure, usualMs, largeMs }) =>
      ratioRow(`${measure}: ${sizes}`, 'ms', largeMs, usualMs, TIMES),
    ),
  };
}
