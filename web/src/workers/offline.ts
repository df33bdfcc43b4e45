// A service worker that keeps a copy of the page. The keeper serves the page, so without the copy a player who
// reloaded while the keeper was down could not reach their keys or defend their game.

// TypeScript cannot load the types of a window and of a service worker together.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}
const scope = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const files = [".", "app.js", "style.css", "icon.svg", "suggest.js", "deadstones.wasm"].map(
  (name) => new URL(name, location.href).href,
);
const cacheName = "tachiai-page";
// A keeper that hangs must not hold up a player whose clock may be running.
const patienceMs = 2000;

async function refresh(url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok) await (await caches.open(cacheName)).put(url, response.clone()).catch(() => undefined);
  return response;
}

async function freshOrKept(url: string, fresh: Promise<Response>): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response?.ok ? response : ((await caches.match(url, { cacheName })) ?? fresh);
}

scope.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([caches.open(cacheName).then((cache) => cache.addAll(files)), scope.skipWaiting()]));
});
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (!files.includes(url)) return;
  const fresh = refresh(url);
  event.waitUntil(fresh.catch(() => undefined));
  event.respondWith(freshOrKept(url, fresh));
});
