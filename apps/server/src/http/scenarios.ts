import type { System } from '@sandtable/engine';
import { bring } from '@sandtable/match';
import { detailOf, type ScenarioSummary } from '@sandtable/protocol';
import { Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { type Offering, offeringsOf } from '../common/scenarios.ts';
import { errorFor } from './games.ts';

export function shippedOffering(
  offerings: ReadonlyMap<string, Offering>,
  id: string,
  statusIfUnknown: number,
): Offering {
  const found = offerings.get(id);
  if (found) return found;
  const known = [...offerings.keys()].join(', ');
  throw new HttpError(statusIfUnknown, `There is no such scenario. Choose from: ${known}`);
}

/** A scenario that a request brings as a file. */
export function broughtOffering(systems: readonly System[], file: object): Offering {
  const system = systems.find(({ id }) => 'system' in file && id === file.system);
  const known = systems.map(({ id }) => id).join(', ');
  if (!system) throw new HttpError(400, `A scenario’s “system” must be one of: ${known}`);
  const found = bring('scenario', () => system.readScenario(file));
  if (found.refusal) throw errorFor(found);
  return { system, scenario: found.item };
}

/** The scenarios that ship, and their rules. */
export function scenarioRoutes(systems: readonly System[]): Router {
  const offerings = offeringsOf(systems);
  const api = Router();

  api.get('/scenarios', (_request, response) => {
    const summaries = [...offerings.values()].map(({ scenario }): ScenarioSummary => {
      const { id, name, system, roles } = scenario;
      return { id, name, system, seats: roles.length };
    });
    response.json(summaries);
  });

  api.get('/scenarios/:id', (request, response) => {
    const { system, scenario } = shippedOffering(offerings, request.params.id, 404);
    response.json(detailOf(system, scenario));
  });

  api.get('/scenarios/:id/rulebook', (request, response) => {
    const { system, scenario } = shippedOffering(offerings, request.params.id, 404);
    response.json(system.rulebook(scenario));
  });

  return api;
}
