name: Sign
type: sign
art: {size: 1.15}
places:
  - id: orchard_sign
    room: old_orchard
    at: {x: 19.5, y: 15.6}
    text: Sunberries. Pick your own. They grow back, which is more than can be said for the fence.
  - id: slope_sign
    room: crossroads
    at: {x: 75.5, y: 35.5}
    text: East, the Whisperwood. South, wolves and bandits. The wolves are the politer.
  - id: glade_sign
    room: forked_trail
    at: {x: 22, y: 27.5}
    text: Foxes and owls never stay long in one place. Look for what they leave behind, and follow it. (The Hermit)
  - id: dell_sign
    room: mushroom_dell
    at: {x: 54, y: 40}
    text: Do not pick the mushrooms. Some of them pick back.
  - id: tarn_sign
    room: frozen_lake
    at: {x: 30.5, y: 55.5}
    text: Thin ice. Penguins have right of way.
  - id: gap_sign
    room: ruined_tower
    at: {x: 46, y: 15.5}
    text: Yeti, east. Please keep your voice down, and your toffee to yourself.
