import { all, byId, latest } from "./dom.js";

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(room) {
  const box = room.getBBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

// neighbour returns the nearest room in a direction, preferring one that lies straight ahead.
function neighbour(room, [dx, dy]) {
  const [x, y] = centre(room);
  const cost = (other) => {
    const [ox, oy] = centre(other);
    const ahead = (ox - x) * dx + (oy - y) * dy;
    return ahead > 0 ? ahead + 2 * Math.abs((ox - x) * dy + (oy - y) * dx) : Infinity;
  };
  return all("rect", room.parentNode).reduce((best, other) => (cost(other) < cost(best) ? other : best), room);
}

// pickRooms keeps the map and the list of rooms in step. The map is one tab stop, with arrow keys inside.
export function pickRooms(list) {
  const maps = all(".map");
  const area = (room) => room.width.baseVal.value * room.height.baseVal.value;
  const show = (shown) => {
    for (const map of maps) map.toggleAttribute("hidden", map !== shown);
    for (const tab of all("[data-show-map]")) tab.ariaPressed = tab.dataset.showMap === shown.dataset.map;
  };
  const follow = () => {
    for (const map of maps) {
      const rooms = all("rect", map);
      const chosen = rooms.find((room) => room.dataset.room === list.value);
      for (const room of rooms) {
        room.ariaChecked = room === chosen;
        room.tabIndex = room === (chosen ?? rooms[0]) ? 0 : -1;
      }
      if (chosen) show(map);
    }
  };
  const choose = (room) => {
    list.value = room.dataset.room;
    follow();
    room.focus();
  };
  for (const map of maps) {
    // A room inside another has to lie on top to be clicked.
    map.append(...all("rect", map).sort((a, b) => area(b) - area(a)));
    map.addEventListener("click", ({ target }) => target.dataset.room && choose(target));
    map.addEventListener("keydown", (event) => {
      if (!arrows[event.key] && event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      choose(arrows[event.key] ? neighbour(event.target, arrows[event.key]) : event.target);
    });
  }
  for (const tab of all("[data-show-map]")) {
    tab.addEventListener("click", () => show(maps.find((map) => map.dataset.map === tab.dataset.showMap)));
  }
  // Enter here means this panel's button, not Save.
  byId("_count").addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byId("_place").click();
  });
  list.addEventListener("input", follow);
  show(maps[0]);
  follow();
}

export function suggestStats(button) {
  const useDefaults = byId("useDefaultStats");
  const fill = async (get, property, elite) => {
    const text = await get("stats", { level: byId("level").value.trim(), class: byId("class").value, elite });
    for (const [key, value] of Object.entries(JSON.parse(text ?? "{}"))) byId(`stats.${key}`)[property] = value;
    return text !== null;
  };
  // A blank stat shows what the mob will have. The elite flag multiplies only default stats.
  const getHints = latest();
  const hint = () => fill(getHints, "placeholder", useDefaults.checked && byId("elite").checked);
  for (const id of ["level", "class", "elite", "useDefaultStats"]) byId(id).addEventListener("input", hint);
  hint();

  button.addEventListener("click", async () => {
    const filled = await fill(latest(), "value", byId("elite").checked);
    if (filled) useDefaults.checked = false;
    byId("_suggested").textContent = filled
      ? "Written in, and Use Default Stats is now off. Save to keep them."
      : "There is no suggestion. Check the level, and that you are still logged in.";
    hint();
  });
}
