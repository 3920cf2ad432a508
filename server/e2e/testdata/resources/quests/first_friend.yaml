# The tests compare all that a player hears.
autoAccept: false
