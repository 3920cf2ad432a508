# Logs burning low.
seconds: 23
seed: 9
reverb: {seconds: 0.4, level: -12}
beds: [{hertz: 130, q: 0.9, gusts: 0.4, level: -21}, {hertz: 1100, q: 0.8, gusts: 0.5, level: -35}]
calls:
  - {sound: crackle, count: 60, hertz: 1900, level: -1}
  - {sound: crackle, count: 11, hertz: 1000, level: 9}
