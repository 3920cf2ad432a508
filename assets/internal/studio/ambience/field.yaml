# A breeze over grass, and small birds.
seconds: 47
seed: 1
reverb: {seconds: 1, level: -12}
beds: [{hertz: 420, q: 0.8, gusts: 0.7, level: -20}]
calls:
  - {sound: warble, count: 6, hertz: 2700, level: -2}
  - {sound: whistle, count: 3, hertz: 2100, level: -5}
  - {sound: trill, count: 3, hertz: 3300, level: -8}
