import type { Response } from 'express';

/** `url` is a data URL that has been checked to be a PNG, JPEG or WebP, and whose address names its contents. */
export function sendPicture(response: Response, url: string): void {
  const [, type = '', base64 = ''] = url.split(/^data:|;base64,/);
  response.set({
    'Cache-Control': 'private, max-age=31536000, immutable',
    'Content-Security-Policy': "default-src 'none'; sandbox",
  });
  response.type(type).send(Buffer.from(base64, 'base64'));
}
