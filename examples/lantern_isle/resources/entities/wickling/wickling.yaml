name: Wickling
level: 1
mobType: beast
roomDescription: A wickling chases the light of its own tail.
lookDescription: Its tail burns like a candle, and is only pleasantly warm.
hitMessage: {first: singe, third: singes}
# wickling.png has a row for each direction: down, left, right and up.
art:
  glow: "#ffb868"
  sheet: {layout: grid, width: 24, tile: 16, idle: 0 0 1 1, walk: 2-5, attack: 6-8}
tameable: true
tameBaseChance: 70%
useDefaultStats: false
stats: {attackPower: 8}
reactions:
  - event: tameFailed
    commands: show {self} sneezes a spark.
