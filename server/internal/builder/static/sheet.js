import { all, byId } from "./dom.js";
import { tint } from "./picture.js";

// The keys that each layout reads, besides fps and tile.
const keysOf = {
  rpgmaker: ["index", "width", "height"],
  lpc: ["idle", "walk", "attack"],
  aseprite: ["directions", "idle", "walk", "attack"],
  grid: ["width", "height", "margin", "spacing", "directions", "stride", "idle", "walk", "attack"],
};

// offerSheetKeys hides the empty fields that the chosen layout would refuse.
export function offerSheetKeys(upload) {
  const art = upload.dataset.art;
  const layout = byId(`${art}.sheet.layout`);
  const show = () => {
    const borrowed = !layout.value && byId(`${art}.from`).value;
    const keys = layout.value ? [...keysOf[layout.value] ?? [], "fps", "tile"] : borrowed ? ["index"] : [];
    for (const input of all("input", byId(`${art}.sheet`))) {
      input.closest(".field").hidden = !input.value && !input.ariaInvalid && !keys.includes(input.name.split(".").pop());
    }
    upload.closest(".field").hidden = layout.value !== "aseprite" && !upload.value;
  };
  upload.form.addEventListener("change", show);
  show();
}

// playSheet plays each clip on a canvas of its own, from the atlas that players get.
export function playSheet(stage) {
  const { atlas, frames, clips } = JSON.parse(stage.dataset.animation);
  const image = new Image();
  image.src = `art/${atlas}`;
  const left = Math.min(...frames.map((f) => f.Left));
  const top = Math.min(...frames.map((f) => f.Top));
  const width = Math.max(...frames.map((f) => f.Left + f.W)) - left;
  const height = Math.max(...frames.map((f) => f.Top + f.H)) - top;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const play = (pen, clip, step) => {
    const f = frames[clip[step].f];
    pen.clearRect(0, 0, width, height);
    pen.drawImage(image, f.X, f.Y, f.W, f.H, f.Left - left, f.Top - top, f.W, f.H);
    if (!still && clip.length > 1) setTimeout(play, clip[step].ms, pen, clip, (step + 1) % clip.length);
  };
  ["Idle", "Walk", "Attack"].forEach((action, a) => ["down", "left", "right", "up"].forEach((direction, d) => {
    if (!clips[a][d]) return;
    const figure = stage.appendChild(document.createElement("figure"));
    const canvas = Object.assign(figure.appendChild(document.createElement("canvas")), { width, height });
    figure.appendChild(document.createElement("figcaption")).textContent = `${action} ${direction}`;
    const fit = 80 / Math.max(width, height);
    canvas.style.width = `${width * (fit < 1 ? fit : Math.round(fit))}px`;
    canvas.classList.toggle("crisp", fit >= 1);
    tint(canvas, stage.dataset.tint);
    image.addEventListener("load", () => play(canvas.getContext("2d"), clips[a][d], 0));
  }));
}
