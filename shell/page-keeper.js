// The service worker of one part's page. It stores that page alone, since a phone has no use for the whole site.
(() => {
  /**
   * Written above this text by scripts/lib/package-part.mjs.
   * @type {{ version: string, files: string[] }}
   */
  const { version, files } = Reflect.get(self, "PAGE");
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const prefix = `golden-dot:${worker.registration.scope}:`;
  /** A hall's network is often there but does not answer. */
  const PATIENCE_MS = 3000;

  async function install() {
    const cache = await caches.open(prefix + version);
    await cache.addAll(files.map((path) => new Request(path, { cache: "no-cache" })));
    await worker.skipWaiting();
  }

  async function activate() {
    const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + version);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /**
   * The page comes from the network if it can, since the wall's link may be of a newer version. Code is named by its content.
   * @param {Request} request
   */
  async function respond(request) {
    const kept = await caches.match(request, { cacheName: prefix + version, ignoreSearch: true, ignoreVary: true });
    if (!kept) return fetch(request);
    if (request.mode !== "navigate") return kept;
    const fresh = fetch(request).then((response) => (response.ok ? response : kept));
    return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
})();
