import compression from 'compression';
import express, { type Express } from 'express';
import forceSchema from '../../../../schemas/force.schema.json';
import scenarioSchema from '../../../../schemas/scenario.schema.json';
import { HttpError } from '../common/http-error.ts';
import { apiRoutes, type Services } from './api.ts';
import { serveAssets } from './assets.ts';
import { answerErrors } from './errors.ts';
import { pageRoutes } from './pages.ts';
import { dataHeaders, pageHeaders } from './security-headers.ts';
import type { Hosting } from './site.ts';

export function createApp(services: Services, hosting: Hosting, webDir: string): Express {
  const { games, guards } = services;
  const app = express().disable('x-powered-by');
  app.use('/assets', serveAssets(webDir));
  app.use(compression());
  app.use('/api', dataHeaders(), guards.requestRate, apiRoutes(services, hosting));
  app.use(pageHeaders(hosting));
  app.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  for (const [kind, schema] of Object.entries({ force: forceSchema, scenario: scenarioSchema })) {
    app.get(`/schemas/${kind}.schema.json`, (_request, response) => {
      response.json(schema);
    });
  }
  app.use(pageRoutes(services, hosting, webDir));
  app.use(() => {
    throw new HttpError(404, 'There is nothing at this address');
  });
  app.use(answerErrors(games.logger));
  return app;
}
