# Two owls, and crickets in the undergrowth.
seconds: 41
seed: 4
reverb: {seconds: 2.2, level: -5}
beds: [{hertz: 240, q: 0.9, gusts: 0.6, level: -20}]
calls:
  - {sound: cricket, count: 7, hertz: 3100, level: -12}
  - {sound: owl, count: 2, hertz: 392, level: -4}
  - {sound: owl, count: 1, hertz: 587, level: -12}
