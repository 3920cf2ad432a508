# Water falling in a hollow place.
seconds: 29
seed: 7
reverb: {seconds: 2.6, level: -2}
beds: [{hertz: 140, q: 1.3, gusts: 0.3, level: -22}]
calls:
  - {sound: drip, count: 11, hertz: 850, level: 2}
  - {sound: drip, count: 16, hertz: 1300, level: -7}
