import { join } from 'node:path';
import type { RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { crossOriginResourcePolicy, xContentTypeOptions } from 'helmet';

/**
 * Scripts, styles and fonts, as the build compressed them. A page's headers would outweigh many of these files, so
 * they get only those that mean something for them.
 */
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
    xContentTypeOptions(),
    crossOriginResourcePolicy(),
    expressStaticGzip(join(webDir, 'assets'), {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic,
    }),
  ];
}
