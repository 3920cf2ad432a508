// A row's fields are named by a token that stays with it; the server takes the order from the form.
import { all } from "./dom.js";

let added = 0;

function rename(within, token, fresh) {
  for (const element of all("*", within)) {
    for (const attribute of element.attributes) attribute.value = attribute.value.replaceAll(token, fresh);
    if (element.content) rename(element.content, token, fresh);
  }
}

function add(list) {
  const pattern = list.querySelector(":scope > template");
  const row = pattern.content.cloneNode(true);
  rename(row, pattern.dataset.token, `added${added++}`);
  const first = row.querySelector("input:not([type=hidden]), select, textarea");
  list.querySelector("ol").append(row);
  first.focus();
}

// Rows of one value have no label to see.
function label(list) {
  const rows = list.querySelector("ol");
  all(":scope > li > .field :is(input, select, textarea)", rows).forEach((control, i) => {
    control.ariaLabel = `${rows.dataset.label} ${i + 1}`;
  });
}

export function editLists(form) {
  all(".list", form).forEach(label);
  form.addEventListener("click", ({ target }) => {
    if (!target.dataset.row) return;
    const list = target.closest(".list");
    const row = target.closest("li");
    // Moving the neighbour leaves the focus where it is.
    switch (target.dataset.row) {
      case "add":
        add(list);
        break;
      case "up":
        row.after(row.previousElementSibling ?? "");
        break;
      case "down":
        row.before(row.nextElementSibling ?? "");
        break;
      case "remove":
        row.remove();
        list.querySelector(":scope > button").focus();
    }
    label(list);
  });
}
