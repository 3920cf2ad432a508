// One press does one thing. The server also carries out a repeated post only once.
import { all } from "./dom.js";

// How long a form stays shut after a post, in ms. The builder may have stopped the page from loading.
const postTime = 3000;

export function guardPresses() {
  // The second click of a double click meets whatever has slid under the pointer, even on the next page.
  addEventListener("click", (event) => {
    if (event.detail < 2 || !event.target.closest("button, a")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });

  addEventListener("click", (event) => {
    const question = event.target.closest("[data-confirm]")?.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });

  let postedAt = -Infinity;
  addEventListener("submit", (event) => {
    if (event.target.method !== "post") return;
    if (event.timeStamp - postedAt < postTime) event.preventDefault();
    else postedAt = event.timeStamp;
  });

  // After Back, a press is a new one.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    postedAt = -Infinity;
    for (const mark of all("[name=_once]")) mark.value += "+";
  });
}
