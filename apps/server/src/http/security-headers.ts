import type { RequestHandler } from 'express';
import helmet, { contentSecurityPolicy, crossOriginResourcePolicy, xContentTypeOptions } from 'helmet';
import type { Hosting } from './site.ts';

/** OBS injects a source's Custom CSS as a style element, and the scenario editor's text box styles itself so too. */
const STYLED_INLINE = /^\/(overlay|air|scenario)\//;

/** Strict, but with nothing that needs https unless it is known to be there: home networks have none. */
export function pageHeaders({ publicUrl }: Hosting): RequestHandler {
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

/** A page's headers would outweigh many scripts, styles and fonts, so they get only those that mean something for them. */
export function assetHeaders(): RequestHandler[] {
  return [xContentTypeOptions(), crossOriginResourcePolicy()];
}

/** The same for the API's answers, which can load nothing if they are opened as a page. */
export function dataHeaders(): RequestHandler[] {
  const directives = { defaultSrc: ["'none'"], frameAncestors: ["'none'"] };
  return [...assetHeaders(), contentSecurityPolicy({ useDefaults: false, directives })];
}
