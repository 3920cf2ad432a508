# Leaves out the bundled maps, creatures, items and quests. The tuning still holds.
bundled: false

# A key that is set here wins over every pack, so these begin as comments.
# name: My Game
# welcome: Welcome to my game.
# startMap: start
