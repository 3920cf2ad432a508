// Downloads the game, shows the progress, and says why if it cannot run.
"use strict";

(() => {
  const loader = document.getElementById("loader");
  const progress = document.getElementById("progress");
  const status = document.getElementById("status");
  const retry = document.getElementById("retry");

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

  // The size is that of the unpacked program, which is what the stream yields.
  async function download(url, size) {
    const response = await fetch(url);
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

  async function start() {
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
      program = await WebAssembly.instantiateStreaming(download(loader.dataset.wasm, Number(loader.dataset.size)), go.importObject);
    } catch (error) {
      return fail(`The game could not be downloaded (${error.message}). Check your connection.`);
    }
    status.textContent = "Starting…";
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
