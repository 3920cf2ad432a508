name: Meadow Watch
minor: true
