const local = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

// The server writes times in UTC, which stays as the tooltip.
export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time:not([title])")) {
    time.title = time.textContent;
    time.textContent = local.format(new Date(time.dateTime));
  }
}

showLocalTimes(document);
addEventListener("click", (event) => {
  if (event.target.closest("[data-back]")) history.back();
});
addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
// Only the browser knows the whole address, with any proxy's prefix.
for (const input of document.querySelectorAll("input[data-address]")) {
  input.value = new URL(input.value, location.href);
  input.addEventListener("focus", () => input.select());
}
// The server does a thing once anyway, but a second click would hide its answer to the first.
addEventListener("submit", (event) => {
  const button = event.submitter;
  if (event.defaultPrevented || !button || !event.target.elements.once) return;
  setTimeout(() => { button.disabled = true; });
  setTimeout(() => { button.disabled = false; }, 3000);
});
document.body.dataset.ready = "";
