// Shows the server's notices. It handles no request and caches nothing, so it can never serve an old page.

function urlOf(path) {
  return new URL(path, self.registration.scope).href;
}

function show({ title, body, game, page }) {
  // With a game's id as its tag, a notice replaces the last one about that game.
  const icons = { icon: urlOf('icon-192.png'), badge: urlOf('icon-badge.png') };
  return self.registration.showNotification(title, { body, tag: game, data: page, renotify: true, ...icons });
}

async function openPage({ tag: game, data: path }) {
  const url = urlOf(path ?? `play/${encodeURIComponent(game)}`);
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = pages.find((page) => page.url.split(/[?#]/)[0] === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}

async function resubscribe({ oldSubscription, newSubscription }) {
  const options = oldSubscription?.options;
  const subscription =
    newSubscription ?? (options && (await self.registration.pushManager.subscribe(options)));
  if (subscription)
    await fetch(urlOf('api/notices/subscribe'), { method: 'POST', body: JSON.stringify(subscription) });
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(resubscribe(event)));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification));
});
