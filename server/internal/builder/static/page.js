import { tryDialogue } from "./dialogue.js";
import { all, byId } from "./dom.js";
import { editLists } from "./lists.js";
import { tendMedia } from "./media.js";
import { pickRooms, suggestStats } from "./mob.js";
import { keepCrisp, pickColors, previewPicture, tint } from "./picture.js";
import { guardPresses } from "./presses.js";
import { offerMissing, plotChance } from "./rule.js";
import { offerSheetKeys, playSheet } from "./sheet.js";

function search(box) {
  box.addEventListener("input", () => {
    const words = box.value.toLowerCase().split(/\s+/);
    const rows = all("[data-words]");
    for (const row of rows) row.hidden = !words.every((word) => row.dataset.words.includes(word));
    byId("_nothing").hidden = rows.some((row) => !row.hidden);
  });
}

// The server makes the same suggestion when the id is left blank, and numbers it if it is taken.
function suggestID(id) {
  const name = byId(id.dataset.from);
  const suggest = () => {
    id.placeholder = name.value.toLowerCase().replace(/[^a-z0-9]+/g, "_").replace(/^_|_$/g, "").slice(0, 56);
  };
  name?.addEventListener("input", suggest);
  if (name) suggest();
  if (!byId("_alert")) (name ?? id).focus();
}

function guardEdits(form) {
  const state = () => JSON.stringify([...new FormData(form)]
    .filter(([name]) => !/^_(once|room|count|roam|tamingLevel|booster)$/.test(name))
    .map(([name, value]) => [name, value.name ?? value]));
  const opened = "unsaved" in form.dataset ? "" : state();
  let leaving = false;
  form.addEventListener("submit", () => { leaving = true; });
  addEventListener("beforeunload", (event) => {
    if (!leaving && state() !== opened) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "s") {
      event.preventDefault();
      form.querySelector("[value=save]").click();
    }
  });
}

guardPresses();
for (const image of all("img[data-tint]")) tint(image, image.dataset.tint);
for (const image of all("img")) keepCrisp(image);

const tools = [
  ["_search", search], ["_id", suggestID], ["_editor", editLists], ["_dialogue", tryDialogue],
  ["_editor", pickColors], ["_preview", previewPicture],
  ["_frames", offerSheetKeys], ["_clips", playSheet],
  ["_room", pickRooms], ["_suggest", suggestStats], ["_missing", offerMissing], ["_plot", plotChance], ["_editor", guardEdits],
  ["_media", tendMedia],
];
for (const [id, start] of tools) {
  if (byId(id)) start(byId(id));
}
if (byId("_alert")?.matches(".refused")) byId("_alert").focus();
document.body.dataset.ready = "";
