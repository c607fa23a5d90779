import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageUrl } from '../browser/address.ts';
import { readTab, writeTab } from '../storage/tab.ts';
import { ApiError, hasStatus } from '../transport/call.ts';
import { isOutdated } from '../transport/release.ts';
import { isOutage } from '../transport/until-answered.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from './Page.tsx';
import { useServerReturn } from './useServerReturn.ts';
import './MessagePage.css';

interface Props {
  readonly title: string;
  readonly text: string;
  /** Buttons to offer before the link to the front page. */
  readonly children?: ComponentChildren;
}

/** Two bases and the measurement between them. */
function Emblem(): VNode {
  return (
    <svg class="notice-emblem" viewBox="0 0 120 32" aria-hidden="true">
      <path d="M36 16H84" />
      <circle class="seat-0" cx="16" cy="16" r="12" />
      <circle class="seat-1" cx="104" cy="16" r="12" />
    </svg>
  );
}

/** A whole page that says why there is nothing else to show. */
export function MessagePage({ title, text, children }: Props): VNode {
  return (
    <Page title={title} class="notice">
      <Emblem />
      <h1>{title}</h1>
      <p class="lede">{text}</p>
      <div class="notice-actions">
        {children}
        <a class={children ? 'button large' : 'button large primary'} href={pageUrl('/')}>
          Front page
        </a>
      </div>
    </Page>
  );
}

export function Loading({ text }: { text: string }): VNode {
  return (
    <Page title={text} class="notice notice-loading">
      <Emblem />
      <p class="lede" role="status">
        {text}
      </p>
    </Page>
  );
}

export function MissingGame(): VNode {
  return (
    <MessagePage
      title="No such game"
      text="This server has no game at this address. Its host may have removed it, or part of the link may be missing."
    />
  );
}

/** For someone who had the lobby open. */
export function RemovedLobby(): VNode {
  return (
    <MessagePage
      title="This lobby has been removed"
      text="The game will not be played, and its invitation is withdrawn."
    />
  );
}

/** For someone who came to play and cannot, but may still watch. */
export function WatchInstead({ id, title, text }: { id: string; title: string; text: string }): VNode {
  return (
    <MessagePage title={title} text={text}>
      <a class="button large primary" href={pageUrl(`/watch/${id}`)}>
        Watch the game
      </a>
    </MessagePage>
  );
}

/** How Chrome and Firefox, Safari, and Vite's loader of styles say that code did not arrive. */
const NOT_FETCHED = /dynamically imported module|Importing a module script failed|Unable to preload CSS/;

export function isMissingCode(error: Error): boolean {
  return NOT_FETCHED.test(error.message);
}

/** Explains a failed load to the player, in place of the browser's technical message. */
export function whyNotLoaded(error: Error): string {
  if (isOutdated.value) return 'This page is older than the server, and needs reloading.';
  if (error.name === 'SecurityError')
    return 'This browser blocks the site’s storage. Allow it in the settings for cookies and site data.';
  if (error.name === 'QuotaExceededError')
    return 'This browser has no room left to store things for the site.';
  if (error instanceof ApiError) return error.message;
  return isMissingCode(error)
    ? 'Part of the page did not arrive. Check your connection.'
    : `Something went wrong in this page: ${error.message}`;
}

const RELOADED_KEY = 'sandtable.reloaded';
/** A page may fail again although the server answers, and must not then reload without pause. */
const BETWEEN_RELOADS_MS = 15_000;

/** Reloads the page once the server answers again. */
export function useReloadAfter(outage: Error | undefined): void {
  const isRepeat = Date.now() - Number(readTab(RELOADED_KEY)) < BETWEEN_RELOADS_MS;
  const isBack = useServerReturn(outage, isRepeat ? BETWEEN_RELOADS_MS : undefined);
  useEffect(() => {
    if (!isBack) return;
    writeTab(RELOADED_KEY, String(Date.now()));
    location.reload();
  }, [isBack]);
}

/**
 * A page that failed in an outage loads again when that ends. `missing` is shown instead when the server says that
 * there is no such thing.
 */
export function LoadFailure({ error, missing }: { error: Error; missing?: VNode }): VNode {
  useReloadAfter(isOutage(error) || isMissingCode(error) ? error : undefined);
  if (missing && hasStatus(error, 404)) return missing;
  return (
    <MessagePage title="That did not load" text={whyNotLoaded(error)}>
      <Button look="large primary" label="Try again" onClick={() => location.reload()} />
    </MessagePage>
  );
}
