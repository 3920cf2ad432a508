# Still air, crickets, and an owl far off.
seconds: 37
seed: 2
reverb: {seconds: 1.4, level: -9}
beds: [{hertz: 260, q: 0.8, gusts: 0.4, level: -20}]
calls:
  - {sound: cricket, count: 6, hertz: 3500, level: -9}
  - {sound: cricket, count: 5, hertz: 3950, level: -14}
  - {sound: owl, count: 1, hertz: 440, level: -5}
