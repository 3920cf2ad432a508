import { all, byId, latest } from "./dom.js";

// A picker shows "Name (id)".
const chosenName = (picker) => (picker.value ? picker.selectedOptions[0].text.replace(/ \([^(]*\)$/, "") : "");

export function offerMissing(offer) {
  const complete = JSON.parse(offer.dataset.complete);
  const follow = () => {
    const species = byId("species");
    offer.hidden = complete[species.value] === true;
    for (const field of all("[data-for-species]", offer)) field.hidden = species.value !== "";
    byId("_speciesName").placeholder = chosenName(byId("mob"));
    const name = chosenName(species) || byId("_speciesName").value || chosenName(byId("mob"));
    byId("_itemName").placeholder = name && `${name} Charm`;
  };
  offer.form.addEventListener("input", follow);
  follow();
}

// The server draws the plot, with the arithmetic that the game rolls.
export function plotChance(plot) {
  const get = latest();
  const ids = ["species", "captureChance", "requiredTamingLevel", "_difficulty", "_tamingLevel", "_booster"];
  const redraw = async () => {
    const drawing = await get("chart", ids.map((id) => [id, byId(id).value]));
    if (drawing !== null) plot.innerHTML = drawing;
  };
  for (const id of ids) byId(id).addEventListener("input", redraw);
}
