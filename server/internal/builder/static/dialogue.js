// The tree and the stage are drawn from the form, so they show what is not saved yet.
import { all, byId } from "./dom.js";
import { tint } from "./picture.js";

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

const button = (className, onclick, ...children) => make("button", { type: "button", className, onclick }, ...children);
const rowsOf = (list) => all(":scope > ol > li", list);
const field = (row, key) => row.querySelector(`:scope > .fields > .field [name$=".${key}"]`);
const values = (row, ...keys) => Object.fromEntries(keys.map((key) => [key, field(row, key).value.trim()]));
const addRow = (list) => list.querySelector(":scope > button").click();

function readPages() {
  return rowsOf(byId("pages")).map((row) => ({
    row,
    ...values(row, "id", "speaker", "text"),
    choices: rowsOf(row.querySelector(".list")).map((choice) => values(choice, "text", "next", "open", "quest", "once", "condition", "commands")),
  }));
}

const readOpenings = () => rowsOf(byId("start")).map((row) => values(row, "page", "condition"));
const opened = (choice) => (choice.quest ? `the quest ${choice.quest}` : choice.open);

function terms(choice) {
  const parts = [choice.condition && `if ${choice.condition}`, choice.once && "once", opened(choice) && `opens ${opened(choice)}`];
  return parts.filter(Boolean).join(", ");
}

// addPage leaves the caret in the new page's text.
function addPage(id) {
  addRow(byId("pages"));
  const row = rowsOf(byId("pages")).at(-1);
  field(row, "id").value = id;
  field(row, "text").focus();
}

// A page is written out where it is first met, and only named after that.
function drawTree(pages, current, visit) {
  const drawn = new Set();
  const name = (page) => Object.assign(button("page", () => visit(page.id), page.id || "(no id)"), { ariaPressed: page === current });
  const branch = (id) => {
    const page = pages.find((p) => p.id === id);
    if (!page) return [button("page missing", () => addPage(id), `+ Add the page ${id}`)];
    return drawn.has(page) ? [name(page), make("small", {}, " (see above)")] : whole(page);
  };
  const whole = (page) => {
    drawn.add(page);
    const choices = page.choices.map((choice) => make("li", {}, choice.text || "…", terms(choice) && make("small", {}, ` (${terms(choice)})`),
      ...(choice.next ? [" → ", ...branch(choice.next)] : [!opened(choice) && make("small", {}, " → ends")])));
    return [name(page), make("ul", {}, ...choices)];
  };
  const roots = pages.length ? [make("li", {}, ...whole(pages[0]))] : [];
  for (const { page, condition } of readOpenings()) {
    if (page) roots.push(make("li", {}, make("small", {}, `Opens here if ${condition} → `), ...branch(page)));
  }
  for (const page of pages) {
    if (!drawn.has(page)) roots.push(make("li", {}, make("span", { className: "note warning" }, "Nothing leads to "), ...whole(page)));
  }
  byId("_tree").replaceChildren(...roots);
}

function drawStage(page, happened, cast, visit) {
  const again = button("small", () => visit(null), "Start Again");
  const before = happened && make("p", { className: "note remark" }, happened);
  if (!page) {
    byId("_stage").replaceChildren(make("div", {}, before, make("p", {}, "The conversation is over."), again));
    return;
  }
  const speaker = cast[page.speaker || byId("_mob").value] ?? cast[""];
  const picture = make("img", { src: speaker.picture, alt: "" });
  if (speaker.tint) tint(picture, speaker.tint);
  const spoken = (text) => text.replaceAll("{self}", speaker.name).replaceAll("{actor}", "Player") || "…";
  const choose = (choice) => {
    const deeds = [choice.commands && `Runs: ${choice.commands.split("\n").join("; ")}.`, opened(choice) && `Opens ${opened(choice)}.`];
    visit(choice.next || (opened(choice) ? null : undefined), deeds.filter(Boolean).join(" "));
  };
  const choices = (page.choices.length ? page.choices : [{ text: "Goodbye." }]).map((choice, i) =>
    button("choice", () => choose(choice), make("b", {}, `${i + 1}`), spoken(choice.text), terms(choice) && make("small", {}, ` (${terms(choice)})`)));
  byId("_stage").replaceChildren(make("div", {}, before,
    make("div", { className: "speaker" }, picture, make("strong", {}, speaker.name)),
    make("p", { className: "said" }, spoken(page.text)), ...choices,
    make("div", { className: "buttons" }, again, button("small", () => field(page.row, "text").focus(), "Edit This Page"))));
}

// offerPages has each field that names a page suggest their ids, and offer to add one that is missing.
function offerPages(form, pages) {
  byId("_pages").replaceChildren(...pages.map((page) => make("option", { value: page.id })));
  for (const link of all('[name$=".next"], [name$=".page"]', form)) {
    link.setAttribute("list", "_pages");
    const id = link.value.trim();
    const offer = link.parentNode.querySelector(".add-page") ??
      link.parentNode.insertBefore(button("small add-page", () => addPage(link.value.trim()), "+ Add This Page"), link.nextSibling);
    offer.hidden = !id || pages.some((page) => page.id === id);
  }
}

// followRename keeps the links to a page when its id is changed.
function followRename(form) {
  let was = "";
  form.addEventListener("focusin", ({ target }) => { was = target.value?.trim(); });
  form.addEventListener("change", ({ target }) => {
    const now = target.value.trim();
    if (!target.name?.endsWith("].id") || !was || !now || readPages().some((page) => page.id === was)) return;
    for (const link of all('[name$=".next"], [name$=".page"]', form)) {
      if (link.value.trim() === was) link.value = now;
    }
    was = now;
  });
}

export function tryDialogue(tool) {
  const form = tool.closest("form");
  const cast = JSON.parse(tool.dataset.cast);
  // at is a page's id, null for the first page, or undefined once the conversation is over.
  let at = null;
  let happened = "";
  const draw = () => {
    const pages = readPages();
    const page = at === undefined ? undefined : pages.find((p) => p.id === at) ?? pages[0];
    drawTree(pages, page, visit);
    drawStage(page, happened, cast, visit);
    offerPages(form, pages);
  };
  const visit = (id, deeds = "") => {
    const missing = id && !readPages().some((page) => page.id === id);
    [at, happened] = missing ? [at, `There is no page ${id} yet.`] : [id, deeds];
    draw();
    byId("_stage").querySelector("button").focus({ preventScroll: true });
  };
  if (rowsOf(byId("pages")).length === 0) {
    const focused = document.activeElement;
    addPage("hello");
    focused.focus();
    scrollTo(0, 0);
  }
  followRename(form);
  form.addEventListener("input", draw);
  form.addEventListener("change", ({ target }) => target.name?.endsWith("].id") && draw());
  form.addEventListener("click", ({ target }) => target.matches("[data-row], .add-page, .missing") && draw());
  draw();
}
