// Every page comes from the server while it answers, and none that it sends is stored. When it does not
// answer, one of two pages that name nobody stands in. `frontend.views.offline` serves this after `self.release`.

/** @type {any} The types of a page and of a service worker cannot be loaded together. */
const worker = self;
/** @type {{version: string, front: string, table: string, icon: string, files: string[]}} */
const { version, front, table, icon, files } = worker.release;
const STORE = `pyramid-${version}`;
/** How long a connection that leads nowhere may keep a player from the cards. @type {Record<string, number>} */
const MAX_WAIT_MS = { "/practice": 6000, "/": 12_000 };
/** What a proxy answers for a server that is away. */
const GATEWAY_FAULTS = [502, 504];

/** All or nothing, so the pages and their scripts are always of one release. */
async function install() {
  await (await caches.open(STORE)).addAll([front, table, ...files]);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith("pyramid-") && name !== STORE) await caches.delete(name);
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/** @param {string} url */
function stored(url) {
  return caches.match(url, { cacheName: STORE, ignoreVary: true });
}

/** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event @param {URL} url */
async function page({ request, preloadResponse }, { pathname, searchParams }) {
  const fresh = Promise.resolve(preloadResponse).then((response) => response ?? fetch(request));
  /** @type {Promise<null>} */
  const late = new Promise(
    (resolve) => MAX_WAIT_MS[pathname] && setTimeout(resolve, MAX_WAIT_MS[pathname], null),
  );
  const response = await Promise.race([fresh, late]).catch(() => null);
  const isTable = pathname === "/practice" && !searchParams.has("game");
  // The table needs no database either.
  if (
    response &&
    !GATEWAY_FAULTS.includes(response.status) &&
    !(isTable && response.status === 503)
  )
    return response;
  return (await stored(isTable ? table : front)) ?? fresh;
}

/** A browser asks for a notification for each push, unless the site is in view. @param {{title: string, body: string, url: string, tag: string}} message */
async function notify({ title, body, url, tag }) {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (pages.some((/** @type {any} */ each) => each.focused)) return;
  await worker.registration.showNotification(title, { body, tag, icon, data: url });
}

/** In a page of its own, since one that is open may hold a game. @param {string} path */
async function openPage(path) {
  const { href } = new URL(path, location.origin);
  const pages = await worker.clients.matchAll({ type: "window" });
  const there = pages.find((/** @type {any} */ each) => each.url === href);
  await (there ? there.focus() : worker.clients.openWindow(href));
}

worker.addEventListener("push", (/** @type {any} */ event) =>
  event.waitUntil(notify(event.data.json())),
);
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const url = new URL(request.url);
  const path = url.pathname + url.search;
  if (request.method !== "GET" || url.origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(page(event, url));
  // A file's name holds the hash of its content, so a new page never gets an old one.
  else if (files.includes(path))
    event.respondWith(stored(path).then((response) => response ?? fetch(request)));
});
