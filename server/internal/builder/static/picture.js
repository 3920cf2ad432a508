// An author's picture is only ever the source of an img, where no script of its own can run.
import { all, byId } from "./dom.js";

const maxBytes = 4 << 20;
const svg = (name) => document.createElementNS("http://www.w3.org/2000/svg", name);

// sixDigits returns a colour as "rrggbb", or undefined.
function sixDigits(color) {
  const digits = /^#?((?:[0-9a-f]{3}){1,2})$/i.exec(color.trim())?.[1];
  return digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
}

// tint multiplies a picture's colours, as the game does.
export function tint(image, color) {
  const digits = sixDigits(color);
  const id = `_tint-${digits}`;
  if (digits && !byId(id)) {
    const [r, g, b] = digits.match(/../g).map((pair) => parseInt(pair, 16) / 255);
    const filter = byId("_tints").appendChild(svg("filter"));
    filter.id = id;
    filter.setAttribute("color-interpolation-filters", "sRGB");
    filter.appendChild(svg("feColorMatrix")).setAttribute("values", `${r} 0 0 0 0  0 ${g} 0 0 0  0 0 ${b} 0 0  0 0 0 1 0`);
  }
  image.style.filter = digits ? `url(#${id})` : "";
}

// keepCrisp stops the browser from smoothing a small picture as it enlarges it.
export function keepCrisp(image) {
  const judge = () => image.classList.toggle("crisp", image.naturalWidth < image.clientWidth);
  image.addEventListener("load", judge);
  judge();
}

export function pickColors(form) {
  for (const picker of all("[type=color]", form)) {
    const text = picker.previousElementSibling;
    const follow = () => { picker.value = `#${sixDigits(text.value) ?? "ffffff"}`; };
    picker.addEventListener("input", () => { text.value = picker.value; });
    text.addEventListener("input", follow);
    follow();
  }
}

export function previewPicture(image) {
  const file = byId("_picture");
  const portraits = JSON.parse(image.dataset.portraits ?? "{}");
  const saved = image.src;
  let uploaded = "";
  let tries = 0;
  const show = () => {
    const source = uploaded || portraits[byId(`${image.dataset.art}.from`)?.value] || saved;
    if (image.getAttribute("src") !== source) image.src = source;
    tint(image, byId(`${image.dataset.art}.tint`)?.value ?? "");
  };
  // The server says what players would get. Without it there is nothing true to show.
  const tryPicture = async (body) => {
    const call = ++tries;
    const answer = body && await fetch("try-picture", { method: "POST", body }).then((response) => response.json())
      .catch(() => ({ Notes: [{ Tone: "warning", Text: "There is no preview, because the server did not answer. Saving checks the picture too." }] }));
    if (call !== tries) return;
    uploaded = answer?.Source;
    byId("_picture-notes").replaceChildren(...(answer?.Notes ?? []).map((note) =>
      Object.assign(document.createElement("p"), { className: `note ${note.Tone}`, textContent: note.Text })));
    show();
  };
  file.addEventListener("change", () => {
    if (file.files[0]?.size > maxBytes) {
      file.value = "";
      alert(`That picture is larger than ${maxBytes >> 20} MiB.`);
    }
    tryPicture(file.files[0]);
  });
  const kept = file.form.elements._keptPicture.value;
  if (kept.startsWith("iVBOR")) uploaded = `data:image/png;base64,${kept}`;
  else if (kept) tryPicture(Uint8Array.from(atob(kept), (c) => c.charCodeAt(0)));
  file.form.addEventListener("input", show);
  show();
}
