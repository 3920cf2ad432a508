// Downloads the game, keeps it for the next visit, and says why if it cannot run.
"use strict";

(() => {
  const loader = document.getElementById("loader");
  const progress = document.getElementById("progress");
  const status = document.getElementById("status");
  const retry = document.getElementById("retry");

  const address = (relative) => new URL(relative, location).href;
  const home = address(".");
  const wasm = address(loader.dataset.wasm);
  // Browsers have a cache and service workers only over HTTPS and on localhost. worker.js knows the same name.
  const cacheName = `wildbond ${home}`;
  const openCache = async () => navigator.serviceWorker && caches.open(cacheName);

  function fail(message) {
    loader.classList.remove("done");
    progress.hidden = true;
    status.className = "problem";
    status.textContent = message;
    retry.hidden = false;
  }

  function hasWebGL() {
    const gl = document.createElement("canvas").getContext("webgl2");
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(gl);
  }

  // A phone's third pixel to each of the page's can hardly be seen, and would more than double the drawing.
  function limitDensity() {
    const densest = 2;
    if (devicePixelRatio > densest && matchMedia("(pointer: coarse)").matches) {
      Object.defineProperty(window, "devicePixelRatio", { value: densest });
    }
  }

  // Leaves in the cache this page's files and no others, and a copy of the page for when there is no network.
  async function keep(cache, storingProgram) {
    const page = document.documentElement.cloneNode(true);
    page.querySelector("#loader").dataset.offline = "true";
    const files = [...page.querySelectorAll("[src^='static/'], [href^='static/']")].map((e) => e.src ?? e.href);
    const held = new Set((await cache.keys()).map((request) => request.url));
    await cache.addAll([...new Set(files)].filter((url) => !held.has(url)));
    await cache.put(home, new Response(`<!doctype html>${page.outerHTML}`, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    // Until now the stored page may have named these.
    for (const url of held) {
      if (![home, wasm, ...files].includes(url)) {
        await cache.delete(url);
      }
    }
    await storingProgram;
    await navigator.serviceWorker.register(loader.dataset.worker);
  }

  // The size is that of the unpacked program, which is what the stream yields.
  async function download(size) {
    const response = await fetch(wasm);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        progress.value = Math.min(received / size, 1);
        status.textContent = `Loading… ${Math.floor(progress.value * 100)}%`;
        stream.enqueue(chunk);
      },
    });
    // The type is set here so that a proxy that changes it does no harm.
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  // The program is stored as it arrives, so that nothing is downloaded twice. The game runs without a cache too.
  async function load(imports) {
    const warn = (error) => console.warn("The game cannot be kept for the next visit:", error);
    const cache = await openCache().catch(warn);
    const kept = await cache?.match(wasm).catch(warn);
    const response = kept ?? await download(Number(loader.dataset.size));
    const storing = kept ? undefined : cache?.put(wasm, response.clone()).catch(warn);
    const keeping = cache && keep(cache, storing).catch(warn);
    try {
      return await WebAssembly.instantiateStreaming(response, imports);
    } catch (error) {
      await keeping;
      await cache?.delete(wasm).catch(warn); // it may be damaged
      throw error;
    }
  }

  async function start() {
    if (loader.dataset.offline) {
      addEventListener("online", () => location.reload());
      return fail(navigator.onLine ? "The game's server cannot be reached. Check your connection, or try again later."
        : "You are offline. The game starts as soon as you are connected again.");
    }
    if (typeof WebAssembly !== "object" || !WebAssembly.instantiateStreaming) {
      return fail("This browser cannot run WebAssembly. Use a current Firefox, Chrome, Edge or Safari, or the desktop client.");
    }
    if (!hasWebGL()) {
      return fail("This browser has no WebGL 2. Turn on hardware acceleration in its settings, or use the desktop client.");
    }
    let go, program;
    try {
      if (typeof Go !== "function") {
        throw new Error("wasm_exec.js did not arrive");
      }
      go = new Go();
      program = await load(go.importObject);
    } catch (error) {
      return fail(`The game could not be downloaded (${error.message}). Check your connection.`);
    }
    status.textContent = "Starting…";
    limitDensity();
    try {
      await go.run(program.instance);
      fail("The game has stopped. The browser's console may say why.");
    } catch (error) {
      fail(`The game has stopped (${error.message}).`);
    }
  }

  // The game sends this event when it has drawn its first frame.
  addEventListener("wildbond-ready", () => loader.classList.add("done"));
  retry.addEventListener("click", () => location.reload());
  start();
})();
