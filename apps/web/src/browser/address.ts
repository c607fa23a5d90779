/** The absolute URL of one of our paths, such as `/watch/abc`, under whatever prefix we are served. */
export function pageUrl(path: string): string {
  return new URL(path.replace(/^\/+/, ''), document.baseURI).href;
}

/** This page's path without the prefix: `/` or `/play/abc`. */
export function currentPath(): string {
  const prefix = new URL(document.baseURI).pathname.replace(/\/$/, '');
  const { pathname } = location;
  const path =
    pathname.startsWith(`${prefix}/`) || pathname === prefix ? pathname.slice(prefix.length) : pathname;
  return path.replace(/\/$/, '') || '/';
}
