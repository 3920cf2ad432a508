# Leaves, a dove, and birds that echo among the trees.
seconds: 43
seed: 3
reverb: {seconds: 2, level: -5}
beds: [{hertz: 300, q: 0.8, gusts: 0.5, level: -21}, {hertz: 1300, q: 0.9, gusts: 0.9, level: -33}]
calls:
  - {sound: warble, count: 6, hertz: 2000, level: -4}
  - {sound: whistle, count: 3, hertz: 1650, level: -7}
  - {sound: dove, count: 2, hertz: 520, level: -8}
