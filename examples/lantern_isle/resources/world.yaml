# The logo, the icon and the backdrop are found by their names in ui/.
name: Lantern Isle
tagline: Every lamp needs a little friend.
welcome: Welcome to Lantern Isle. Wicklings play in the glade to the east, and {key:window.help} lists the controls.
startMap: lantern_isle

# The sheets are players/<class>.png.
player:
  classes:
    warrior:
      art:
        sheet: {layout: grid, width: 32, tile: 16, directions: down right up, idle: 0 0 1 1, walk: 2-5, attack: 6-8}
    assassin:
      art:
        sheet: {layout: grid, width: 32, tile: 16, directions: down right up, idle: 0 0 1 1, walk: 2-5, attack: 6-8}
    mage:
      art:
        sheet: {layout: grid, width: 32, tile: 16, directions: down right up, idle: 0 0 1 1, walk: 2-5, attack: 6-8}
    cleric:
      art:
        sheet: {layout: grid, width: 32, tile: 16, directions: down right up, idle: 0 0 1 1, walk: 2-5, attack: 6-8}
