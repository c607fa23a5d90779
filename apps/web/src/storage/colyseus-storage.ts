// Stands in for the Colyseus client's storage of a login token, which we do not use. Its own falls back on IndexedDB
// unguarded, so no room could be entered in a browser that blocks both. The swap is in vite.config.ts.

export function getItem(): void {}
export function setItem(): void {}
export function removeItem(): void {}
