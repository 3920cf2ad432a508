# Gusts that whistle over rock.
seconds: 31
seed: 5
beds: [{hertz: 330, q: 1.1, gusts: 0.9, level: -20}, {hertz: 720, q: 12, gusts: 0.7, level: -27}]
