name: Wardens' Cairn
type: sign
art: {size: 1.25}
places:
  - id: ridge_cairn
    room: lynx_ridge
    at: {x: 21.5, y: 35.5}
    text: "You stack the stones. The top one says: First of three. The second is at a bend of the Switchbacks."
  - id: bend_cairn
    room: switchbacks
    at: {x: 30.5, y: 28.5}
    text: "You stack the stones. The top one says: Second of three. The third is south of the Frozen Lake."
  - id: shore_cairn
    room: frozen_lake
    at: {x: 41, y: 66.5}
    text: "You stack the stones. The top one says: Third of three. Wages are behind the tents."
