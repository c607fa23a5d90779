let hasAsked = false;

/**
 * Asks the browser not to clear this site's storage when it is short of space. Call it on storing something that a
 * player would miss, and no sooner, since Firefox puts the question to them.
 */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // There is no `navigator.storage` over plain http, and blocked storage rejects.
  navigator.storage?.persist().catch(() => {});
}
