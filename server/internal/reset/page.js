const form = document.forms[0];

// The token goes from the address to the server in a post, and leaves the browser's history.
function takeToken() {
  const token = location.hash.slice(1);
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  form.replaceChildren(Object.assign(document.createElement("input"), { type: "hidden", name: "token", value: token }));
  form.submit();
}

takeToken();
addEventListener("hashchange", takeToken);
// A second click would find the link spent, and hide that the first has worked.
form.addEventListener("submit", () => { form.querySelector("button").disabled = true; });
addEventListener("pageshow", () => form.querySelector("button")?.removeAttribute("disabled"));
