name: Curls
