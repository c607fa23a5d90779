import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import express, { type Response, Router } from 'express';
import { loadForLinkPreview } from './link-preview-game.ts';
import { eventPreview, gamePreview, previewTags, SHARED_PAGES, SITE_PREVIEW } from './preview.ts';
import { type Hosting, siteOf } from './site.ts';
import type { TournamentServices } from './tournament-services.ts';

/** The client's pages, other than those that have a preview of their own. */
const PAGES = [
  '/',
  '/play/:id',
  '/replay',
  '/overlay/:id',
  '/stream/:id',
  '/cast/:id',
  '/air/:id',
  '/desk/:id',
  '/studio',
  '/studio/:id',
  '/rules/:scenario',
  '/games',
  '/events',
  '/events/new',
  '/events/solo',

  '/organise/:id',
  '/judge/:id',
  '/me',
  '/link',
  '/recover',
  '/workshop',
  '/force/:key',
  '/story/:key',
  '/roster/:key',
  '/scenario/:key',
  '/shared/:share',
];

/** Serves the built client. */
export function pageRoutes(
  { games, guards, tournaments }: TournamentServices,
  hosting: Hosting,
  webDir: string,
): Router {
  const base = `<base href="${escapeHtml(hosting.publicUrl?.pathname ?? '/')}">`;

  async function sendPage(response: Response, preview = SITE_PREVIEW): Promise<void> {
    const tags = previewTags(preview, siteOf(response.req, hosting).own);
    const html = await readFile(join(webDir, 'index.html'), 'utf8');
    // The replacements are functions, since `$` is special in a replacement string.
    const page = html.replace('<head>', () => `<head>${base}`).replace('</head>', () => `${tags}</head>`);
    response.set('Cache-Control', 'no-cache').send(page);
  }

  const pages = Router();
  const loadMatch = loadForLinkPreview(games, guards.clientOf);
  for (const page of SHARED_PAGES) {
    pages.get(`/${page}/:id`, ...loadMatch, (_request, response) =>
      sendPage(response, gamePreview(page, response.locals.match)),
    );
  }
  pages.get('/event/:id', guards.requestRate, async (request, response) => {
    // The page matters more than its preview.
    const tournament = await tournaments.find(String(request.params.id)).catch(() => undefined);
    await sendPage(response, tournament && eventPreview(tournament.terms));
  });
  pages.get(PAGES, (_request, response) => sendPage(response));
  pages.use(express.static(webDir, { index: false, maxAge: '1d' }));
  // The client has a page that says there is no such page.
  pages.get(/^\/(?!api\/|assets\/)/, (_request, response) => sendPage(response.status(404)));
  return pages;
}
