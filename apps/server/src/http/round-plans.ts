import { findLayout, headingOf, isSolo, withSettings } from '@sandtable/match';
import type { RoundPlanRequest } from '@sandtable/protocol';
import type { Request } from 'express';
import { HttpError } from '../common/http-error.ts';
import { shippedScenarios } from '../common/scenarios.ts';
import type { Games } from '../games/games.ts';
import { fileOf } from '../storage/tournament-files.ts';
import type { PlanChoice } from '../tournaments/terms.ts';
import { readBroughtScenario, withLayoutRead } from './bringing.ts';
import { errorFor } from './games.ts';
import { findShippedScenario } from './scenarios.ts';
import type { TournamentServices } from './tournament-services.ts';

async function readPlan(games: Games, request: RoundPlanRequest): Promise<PlanChoice> {
  const asked = typeof request === 'string' ? { scenario: request } : request;
  if ('keep' in asked) return asked;
  const chosen =
    typeof asked.scenario === 'string'
      ? findShippedScenario(shippedScenarios(games.systems), asked.scenario, 400)
      : await readBroughtScenario(games, asked.scenario);
  const { scenario } = chosen;
  const [usual] = scenario.layouts;
  if (isSolo(scenario) || !usual)
    throw new HttpError(400, `${scenario.name} is for one player, so an event cannot use it`);
  const layout = findLayout(await withLayoutRead(games, chosen, asked.layout), scenario, asked.layout, usual);
  if (layout.refusal) throw errorFor(layout);
  const adjusted = withSettings({ scenario }, asked.settings);
  if (adjusted.refusal) throw errorFor(adjusted);

  const setup = { ...adjusted.item, layout: layout.item };
  const file = fileOf(setup);
  const { settings } = setup.scenario;
  const plan = {
    system: chosen.system.id,
    isHidden: asked.hidden ?? false,
    isInCut: asked.inCut || undefined,
    scenario: headingOf(setup),
    layout: { id: layout.item.id, name: layout.item.name },
    settings: settings && Object.fromEntries(settings.map(({ id, value }) => [id, value])),
    file: file.id,
  };
  return { plan, file };
}

function bringsFile(round: RoundPlanRequest): boolean {
  return (
    typeof round === 'object' &&
    'scenario' in round &&
    [round.scenario, round.layout].some((choice) => typeof choice === 'object')
  );
}

/** Reads and checks each round's scenario, table and settings, as for a single game. An error names its round. */
export async function readPlans(
  { games, guards }: TournamentServices,
  request: Request,
  rounds: readonly RoundPlanRequest[],
): Promise<PlanChoice[]> {
  const plans: PlanChoice[] = [];
  for (const round of rounds) {
    if (bringsFile(round)) await guards.roundFiles.spend(request);
    const plan = await readPlan(games, round).catch((error: unknown) => {
      throw error instanceof HttpError
        ? new HttpError(error.status, `Round ${plans.length + 1}: ${error.message}`)
        : error;
    });
    plans.push(plan);
  }
  return plans;
}
