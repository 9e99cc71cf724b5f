// Keeps one build of the site for use offline. The build puts its list of files, `BUILD`, above this line.
//
// Each page takes all its files from one place. As it opens, the site is asked which build it has. If that is the saved
// one, or there is no answer, the page gets the saved files. Otherwise it gets the site's, and they are saved for later.

const ROOT = registration.scope;
const PREFIX = `guide ${ROOT} `;
const CACHE = PREFIX + BUILD.id;
const PATIENCE_MS = 3000;

/** Whether each open page or worker takes the saved files. */
const takesSaved = new Map();

const savedBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const forget = (names) => Promise.all(names.map((name) => caches.delete(name)));

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The file with this checksum, from the nearest place that has it. */
async function obtain(url, checksum) {
  const download = (cache) => () => fetch(url, { cache, priority: "low" });
  for (const source of [() => findSaved(url), download("force-cache"), download("reload")]) {
    const response = await source();
    const bytes = await response?.arrayBuffer();
    // A new response, since a page cannot be opened from one that was redirected.
    if (bytes && (await sha256(bytes)) === checksum) return new Response(bytes, { headers: response.headers });
  }
  throw new Error(`${url} is not from this build.`);
}

/** One file at a time, which leaves the link to the reader. */
async function save(files) {
  const cache = await caches.open(CACHE);
  for (const [path, checksum] of Object.entries(files)) {
    if (!(await cache.match(ROOT + path))) await cache.put(ROOT + path, await obtain(ROOT + path, checksum));
  }
}

async function findSaved(url) {
  for (const cacheName of (await savedBuilds()).reverse()) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
}

/** All of the build or none of it. Python is included if an earlier build had it. */
async function install() {
  try {
    await save(BUILD.guide);
    for (const name of await savedBuilds()) {
      const saved = await (await caches.open(name)).keys();
      if (saved.some(({ url }) => url.endsWith(".wasm"))) await save(BUILD.python);
    }
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await skipWaiting();
}

/** The build before this one stays for now: a page that is still open may ask for more of its Python. */
async function activate() {
  await forget((await savedBuilds()).filter((name) => name !== CACHE).slice(0, -1));
  await clients.claim();
}

/** A page has settled, and says whether it uses Python. It is told when all that it needs is saved. */
async function settle({ data: page, source }) {
  if (takesSaved.get(source.id) === false) return; // It is from another build, whose own worker will save it.
  await save({ ...BUILD.guide, ...(page.usesPython && BUILD.python) });
  const open = await clients.matchAll();
  if (open.every(({ id }) => takesSaved.get(id)) && !registration.installing && !registration.waiting) {
    await forget((await savedBuilds()).filter((name) => name !== CACHE));
  }
  source.postMessage({ saved: BUILD.id });
}

async function savedIsCurrent() {
  try {
    const options = { cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(ROOT + BUILD.stamp, options);
    if (response.status === 404) {
      // Something else is served here now, such as `mkdocs serve`.
      await Promise.all([registration.unregister(), savedBuilds().then(forget)]);
    }
    return response.status >= 500 || (await response.text()) === BUILD.id;
  } catch {
    return true;
  }
}

async function respond({ request, clientId, resultingClientId }) {
  const opening = request.mode === "navigate";
  const saved = (opening ? undefined : takesSaved.get(clientId)) ?? (await savedIsCurrent());
  takesSaved.set(opening ? resultingClientId : clientId, saved);
  if (resultingClientId) takesSaved.set(resultingClientId, saved);

  const path = request.url.slice(ROOT.length).replace(/[?#].*/, "").replace(/(^|\/)index\.html$/, "$1");
  const own = (name) => caches.match(ROOT + name, { cacheName: CACHE });
  // Python's files are named by their content or version, so any build's copy is the right one.
  const isPython = path in BUILD.python || /\.[0-9a-f]{12}\.\w+$/.test(path);
  const response = isPython ? await findSaved(ROOT + path) : saved && (await own(path));
  if (response) return response;
  try {
    // The browser's own cache may hold another build's file of the same name.
    return await fetch(request, isPython ? undefined : { cache: "no-cache" });
  } catch (error) {
    if (opening && `${path}/` in BUILD.guide) return Response.redirect(`${ROOT}${path}/`);
    const missing = opening && !(path in BUILD.guide) && (await own("404.html"));
    if (missing) return new Response(missing.body, { status: 404, headers: missing.headers });
    throw error;
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
// A download that fails is tried again when the next page settles.
addEventListener("message", (event) => event.waitUntil(settle(event).catch(() => {})));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(respond(event));
});
