name: Ibex # overrides one key of a bundled mob
