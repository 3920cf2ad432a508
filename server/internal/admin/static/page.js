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
document.body.dataset.ready = "";
