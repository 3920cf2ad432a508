import { all } from "./dom.js";

export function tendMedia(page) {
  // The server hangs up on a post that is far too long, which a browser shows as a broken connection.
  page.addEventListener("change", ({ target }) => {
    const limit = Number(target.form.dataset.limit);
    if (target.files?.[0]?.size > limit) {
      target.value = "";
      alert(`That file is larger than ${limit >> 20} MiB.`);
    }
  });
  page.addEventListener("play", ({ target }) => {
    for (const other of all("audio", page)) if (other !== target) other.pause();
  }, { capture: true });
}
