// Has the service worker save the site, once the page has all that it needs. `data-saved` then names the saved build.

const host = document.querySelector("[data-engine]");

function loaded() {
  return document.readyState === "complete" || new Promise((resolve) => addEventListener("load", resolve));
}

function engineSettled() {
  return new Promise((resolve) => {
    const check = () => host?.dataset.engine === "loading" || resolve();
    if (host) new MutationObserver(check).observe(host, { attributeFilter: ["data-engine"] });
    check();
  });
}

async function keepOffline(workers) {
  await Promise.all([loaded(), engineSettled()]);
  const ask = () => workers.ready.then(({ active }) => active.postMessage({ usesPython: Boolean(host) }));
  workers.onmessage = ({ data }) => (document.documentElement.dataset.saved = data.saved);
  workers.oncontrollerchange = ask;
  ask();
  const script = new URL("../service-worker.js", import.meta.url).href;
  // Registering again would revive a worker that has just removed itself.
  if (workers.controller?.scriptURL === script) await (await workers.ready).update();
  else await workers.register(script);
}

// A browser may send a download past the service worker. A fetch goes through it, and so works offline.
async function download(link) {
  const reply = await fetch(link.href).catch(() => null);
  const href = reply?.ok ? URL.createObjectURL(await reply.blob()) : link.href;
  const name = link.download || link.pathname.split("/").pop();
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[download]");
  if (!link?.protocol.startsWith("http") || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  download(link);
});

try {
  await keepOffline(navigator.serviceWorker);
} catch {
  // Plain HTTP, blocked storage, no network or a build with no service worker: the site still works online.
}
