name: Pebble
