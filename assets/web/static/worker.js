// The service worker. It only reads the cache, which loader.js fills with the page's own files.
"use strict";

const home = registration.scope;
const cacheName = `wildbond ${home}`;

// A browser that has lost its storage answers as one with an empty cache does.
const kept = (url) => caches.match(url, { cacheName }).catch(() => undefined);

// The page always comes from the server if it can, so a new release is never missed.
async function openPage(event) {
  try {
    const response = await fetch(event.request);
    if (response.ok) {
      event.waitUntil(retireUnlessWanted(response.clone()));
    } else if (response.status >= 502 && response.status <= 504) {
      // A proxy answers so for a server that is down, and its page has no way to try again.
      return await kept(home) ?? response;
    }
    return response;
  } catch {
    return await kept(home) ?? new Response("The game cannot be reached. Check your connection, and load this page again.");
  }
}

// An older server, or another site at this address, would never tidy up after this worker.
async function retireUnlessWanted(page) {
  if (!(await page.text()).includes("data-worker=")) {
    await Promise.all([registration.unregister(), caches.delete(cacheName)]);
  }
}

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") {
    return;
  }
  if (mode === "navigate" && url.split(/[?#]/)[0] === home) {
    event.respondWith(openPage(event));
  } else if (url.startsWith(`${home}static/`)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(event.request)));
  }
});
