import type { System } from '@sandtable/engine';
import { detailOf, lessonsOf, type ScenarioSummary } from '@sandtable/protocol';
import { Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { isFounding, type SystemScenario, shippedScenarios } from '../common/scenarios.ts';

export function findShippedScenario(
  shipped: ReadonlyMap<string, SystemScenario>,
  id: string,
  statusIfUnknown: number,
): SystemScenario {
  const found = shipped.get(id);
  if (found) return found;
  const known = [...shipped.keys()].join(', ');
  throw new HttpError(statusIfUnknown, `There is no such scenario. Choose from: ${known}`);
}

function summaryOf({ system, scenario }: SystemScenario): ScenarioSummary {
  const { id, name, roles, summary, minutes, width, depth } = scenario;
  return {
    id,
    name,
    system: system.id,
    seats: roles.length,
    summary,
    minutes,
    width,
    depth,
    founding: isFounding(scenario),
    hasBots: system.heuristics !== undefined,
    points: { name: system.points.name, sizes: system.points.sizes },
    systemName: system.name,
    credit: system.credit,
  };
}

/** The scenarios that ship, and their rules. */
export function scenarioRoutes(systems: readonly System[]): Router {
  const shipped = shippedScenarios(systems);
  const api = Router();

  api.get('/scenarios', (_request, response) => {
    response.json([...shipped.values()].map(summaryOf));
  });

  api.get('/scenarios/:id', (request, response) => {
    const { system, scenario } = findShippedScenario(shipped, request.params.id, 404);
    response.json(detailOf(system, scenario));
  });

  api.get('/scenarios/:id/rulebook', (request, response) => {
    const { system, scenario } = findShippedScenario(shipped, request.params.id, 404);
    response.json(system.rulebook(scenario));
  });

  api.get('/scenarios/:id/lessons', (request, response) => {
    const { system, scenario } = findShippedScenario(shipped, request.params.id, 404);
    response.json(lessonsOf(system.rulebook(scenario)));
  });

  return api;
}
