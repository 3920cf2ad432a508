# A draught through halls of ice, and icicles that ring in E.
seconds: 33
seed: 8
reverb: {seconds: 3.6, level: -1}
beds: [{hertz: 200, q: 1.4, gusts: 0.5, level: -21}, {hertz: 620, q: 7, gusts: 0.4, level: -29}]
calls:
  - {sound: chime, count: 4, hertz: 1318.5, level: -9}
  - {sound: drip, count: 5, hertz: 1200, level: -8}
