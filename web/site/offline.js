// The service worker: it keeps one whole version of the site, and serves that with or without a network.

/** web/build fills these in. */
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
/** Several sites may share an origin. */
const PREFIX = `inarow ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** If anything is missing, or the host is half way through an update, the version before stays. */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  const text = await page.text();
  if (!page.ok || !text.includes(VERSION)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith(VERSION) ? "default" : "no-cache" })));
  await cache.put("./", new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** A page that is still open may yet need the files of the last version. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const whole = await Promise.all(others.map((cacheName) => caches.match("./", { cacheName })));
  await Promise.all(others.filter((_, at) => at !== whole.findLastIndex(Boolean)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [worker.registration.scope, `${worker.registration.scope}index.html`].includes(origin + pathname);
  return (await caches.match(isPage ? "./" : request, { cacheName: CACHE })) ?? (await caches.match(request, { ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope) && event.respondWith(respond(event.request)));
