import { showLocalTimes } from "./page.js";

const everyMillis = 5000, patienceMillis = 15000;
const stale = document.getElementById("_stale");

// Only what differs is changed, so that focus, selection and scrolling stay as they are.
function renew(parent, fresh) {
  const wanted = [...fresh.childNodes];
  // Dropping what has gone first keeps the rest in place.
  for (const child of [...parent.children]) {
    if (child.id && !wanted.some((node) => node.id === child.id)) child.remove();
  }
  wanted.forEach((node, i) => {
    const old = parent.childNodes[i];
    if (!old || old.nodeName !== node.nodeName || old.id !== node.id) {
      const later = [...parent.childNodes].slice(i).findIndex((other) => node.id && other.id === node.id);
      if (later < 0) return parent.insertBefore(node, old ?? null);
      for (let n = 0; n < later; n++) parent.childNodes[i].remove();
    }
    copy(parent.childNodes[i], node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function copy(old, node) {
  if (old.isEqualNode(node)) return;
  if (!(node instanceof Element)) {
    old.nodeValue = node.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) old.setAttribute(name, value);
  renew(old, node);
}

// It returns what is wrong, or nothing.
async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(patienceMillis) });
  if (response.status === 401 || response.status === 403) return "Your session has ended. Reload the page to log in.";
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  showLocalTimes(fresh);
  for (const part of document.querySelectorAll("[data-live]")) renew(part, fresh.getElementById(part.id));
  // What an action left to say is out of date once the server has been away.
  if (!stale.hidden) document.getElementById("_status")?.remove();
}

for (;;) {
  await new Promise((wake) => setTimeout(wake, everyMillis));
  if (document.hidden) continue;
  const problem = await refresh().catch(() => "The server does not answer, so this page is out of date. It keeps trying.");
  if (problem && stale.textContent !== problem) stale.textContent = problem;
  stale.hidden = !problem;
}
