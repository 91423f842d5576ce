// Shows the offline page when a navigation fails, and does nothing else. It stores nothing:
// components/pwa/keep-offline-page.tsx puts that one page in the cache.

// Where a browser has static routes, these requests do not even wake the worker.
const LEFT_ALONE = [
  { urlPattern: "/api/*" },
  { requestMethod: "POST" },
  { requestMode: "cors" },
  { requestMode: "no-cors" },
  { requestMode: "same-origin" },
];

async function skipWhatIsLeftAlone(event) {
  await event.addRoutes?.(LEFT_ALONE.map((condition) => ({ condition, source: "network" })));
}

async function pageOrOffline(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return (await caches.match("/offline", { ignoreVary: true })) ?? Response.error();
  }
}

self.addEventListener("install", (event) => {
  // The routes only save time, so a browser that refuses them still gets the worker.
  event.waitUntil(Promise.allSettled([skipWhatIsLeftAlone(event), self.skipWaiting()]));
});

self.addEventListener("activate", (event) => {
  // With preload, the request sets off while the worker is still starting.
  event.waitUntil(self.registration.navigationPreload?.enable());
});

self.addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode === "navigate" && method === "GET" && !new URL(url).pathname.startsWith("/api/"))
    event.respondWith(pageOrOffline(event));
});
