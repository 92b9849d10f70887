// Keeps the site for play without a network. A build is stored whole or not at all.

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: { name: string; script: string; integrity: Record<string, string> };

const PAGE = new URL("index.html", location.href);
const PREFIX = `mastermind-site ${new URL(".", PAGE).pathname} `;
const CACHE = PREFIX + BUILD.name;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function install(): Promise<void> {
  // A host may add to the page, so it is known by the script that it names and not by a hash.
  const html = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!html.includes(BUILD.script)) throw new Error("The page is of another build.");
  const files = Object.entries(BUILD.integrity).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
  await self.skipWaiting();
}

/** The build before this one stays, as a tab may be in the middle of loading it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname;
  const wanted = [path, `${path}index.html`].includes(PAGE.pathname) ? PAGE : request;
  const kept =
    (await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
}

export {};
