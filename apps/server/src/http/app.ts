import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import forceSchema from '../../../../schemas/force.schema.json';
import scenarioSchema from '../../../../schemas/scenario.schema.json';
import { HttpError } from '../common/http-error.ts';
import { apiRoutes, type Services } from './api.ts';
import { serveAssets } from './assets.ts';
import { answerErrors } from './errors.ts';
import { pageRoutes } from './pages.ts';
import type { Hosting } from './site.ts';

/** OBS injects a source's Custom CSS as a style element, and the scenario editor's text box styles itself so too. */
const STYLED_INLINE = /^\/(overlay|scenario)\//;

/** Strict, but with nothing that needs https unless it is known to be there: home networks have none. */
function securityHeaders({ publicUrl }: Hosting): RequestHandler {
  const secure = publicUrl?.protocol === 'https:';
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: [({ url = '' }) => (STYLED_INLINE.test(url) ? "'self' 'unsafe-inline'" : "'self'")],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Under `no-referrer`, a browser may hide the origin of our own requests from us.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  });
}

export function createApp(services: Services, hosting: Hosting, webDir: string): Express {
  const { games, guards } = services;
  const app = express().disable('x-powered-by');
  app.use('/assets', serveAssets(webDir));
  app.use(securityHeaders(hosting), compression());
  app.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  for (const [kind, schema] of Object.entries({ force: forceSchema, scenario: scenarioSchema })) {
    app.get(`/schemas/${kind}.schema.json`, (_request, response) => {
      response.json(schema);
    });
  }
  app.use('/api', guards.requestRate, apiRoutes(services, hosting));
  app.use(pageRoutes(games, guards, hosting, webDir));
  app.use(() => {
    throw new HttpError(404, 'There is nothing at this address');
  });
  app.use(answerErrors(games.logger));
  return app;
}
