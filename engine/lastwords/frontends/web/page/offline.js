// The service worker, which an export writes beside index.html with `EXPORT` filled in.
//
// Every file but index.html has a hash in its path, so a kept copy is never stale. index.html is asked of the
// host first, so a new export is seen at the next visit. Without a network, the last whole export is played.

/** `optional` files are kept only once the page has asked for them.
 * @type {{version: string, files: string[], optional: string[]}} */
const { version, files, optional } = EXPORT;

const worker = /** @type {import("./types.js").ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const family = `lastwords ${scope} `;
const index = `${scope}index.html`;
const addresses = files.map((file) => scope + file);
const isOptional = (/** @type {string} */ address) => optional.includes(address.slice(scope.length));
const PATIENCE = 4000;

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === scope || address === index) event.respondWith(newestPage());
  else if (addresses.includes(address) && isOptional(address)) event.respondWith(keptFromNowOn(address));
  else if (addresses.includes(address)) event.respondWith(keptOrFetched(address));
});

async function keepAll() {
  const cache = await caches.open(family + version);
  const page = await fetch(index, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(version)) throw new Error("The host is between two exports.");
  await Promise.all(
    addresses.map(async (address) => {
      if (isOptional(address) && !(await caches.match(address, { ignoreVary: true }))) return;
      const response = await keptOrFetched(address);
      if (!response.ok) throw new Error(`${response.status} ${address}`);
      await cache.put(address, response);
    }),
  );
  await cache.put(index, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function forgetOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + version) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} address */
async function keptOrFetched(address) {
  return (await caches.match(address, { ignoreVary: true })) ?? fetch(address);
}

/** @param {string} address */
async function keptFromNowOn(address) {
  const kept = await caches.match(address, { ignoreVary: true });
  if (kept) return kept;
  const [cache, response] = await Promise.all([caches.open(family + version), fetch(address)]);
  // Where there is no room to keep it, it is fetched again next time.
  if (response.ok) cache.put(address, response.clone()).catch(() => {});
  return response;
}

async function newestPage() {
  const kept = await caches.match(index, { cacheName: family + version });
  const asked = fetch(index, { cache: "no-cache" }).then((page) =>
    // Some hosts send index.html on to the folder's own address, and a browser refuses a redirected page.
    page.ok || !kept ? new Response(page.body, { status: page.status, headers: page.headers }) : kept,
  );
  if (!kept) return asked;
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([asked.catch(() => kept), tooSlow]);
}
