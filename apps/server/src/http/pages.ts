import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { type Response, Router } from 'express';

const PAGES = [
  '/',
  '/play/:id',
  '/join/:id',
  '/watch/:id',
  '/replay',
  '/replay/:id',
  '/overlay/:id',
  '/stream/:id',
  '/cast/:id',
  '/rules/:scenario',
  '/workshop',
  '/force/:key',
  '/scenario/:key',
];

/** Serves the built client. `basePath` is the path under which people reach the server. */
export function pageRoutes(webDir: string, basePath: string): Router {
  // The path is from a parsed URL, in which quotes and angle brackets are already escaped.
  const base = `<base href="${basePath.replaceAll('&', '&amp;')}">`;

  async function sendPage(response: Response): Promise<void> {
    const html = await readFile(join(webDir, 'index.html'), 'utf8');
    response.set('Cache-Control', 'no-cache').send(html.replace('<head>', () => `<head>${base}`));
  }

  const pages = Router();
  pages.get(PAGES, (_request, response) => sendPage(response));
  pages.use(express.static(webDir, { index: false, maxAge: '1d' }));
  // The client has a page that says there is no such page.
  pages.get(/^\/(?!api\/|assets\/)/, (_request, response) => sendPage(response.status(404)));
  return pages;
}
