import { join } from 'node:path';
import type { RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { assetHeaders } from './security-headers.ts';

/** Scripts, styles and fonts, as the build compressed them. */
export function serveAssets(webDir: string): RequestHandler[] {
  // Their names change with their contents, so a browser never asks whether its copy is still good.
  const serveStatic = {
    immutable: true,
    maxAge: '1y',
    etag: false,
    lastModified: false,
    acceptRanges: false,
  };
  return [
    ...assetHeaders(),
    expressStaticGzip(join(webDir, 'assets'), {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic,
    }),
  ];
}
