// Keeps the site for use without a network. The build puts MANIFEST, each file's checksum, above this.
const SCOPE = self.registration.scope;
const CACHE = `duke ${SCOPE}`;
const CHECKSUMS = { ...MANIFEST.always, ...MANIFEST.onDemand };
const AT_ONCE = 4;

// The checksum is part of the key, so a new build fetches only what changed.
const keyOf = (name) => new URL(`${name}?v=${CHECKSUMS[name]}`, SCOPE).href;

async function stored(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(name));
  if (kept) return kept;
  const response = await fetch(new URL(name.replace(/index\.html$/, ""), SCOPE), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  let body = response.body;
  // Unpacking once here spares every later start of the engine the wait.
  if (name.endsWith(".bundle")) {
    body = body.pipeThrough(new DecompressionStream("gzip"));
    headers["Duke-Unpacked"] = "yes";
  }
  // A host may have redirected, and a browser refuses a redirected response for a page.
  const copy = new Response(await new Response(body).blob(), { headers });
  await cache.put(keyOf(name), copy.clone());
  return copy;
}

self.addEventListener("install", (event) => {
  const waiting = Object.keys(MANIFEST.always);
  const work = async () => {
    while (waiting.length) await stored(waiting.pop());
  };
  event.waitUntil(Promise.all(Array.from({ length: AT_ONCE }, work)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    const cache = await caches.open(CACHE);
    const current = new Set(Object.keys(CHECKSUMS).map(keyOf));
    for (const request of await cache.keys()) {
      if (!current.has(request.url)) await cache.delete(request);
    }
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length).replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(CHECKSUMS, name)) event.respondWith(stored(name).catch(() => fetch(event.request)));
  else if (Object.hasOwn(CHECKSUMS, `${name}/index.html`)) event.respondWith(Response.redirect(`${address}/${url.search}`));
});
