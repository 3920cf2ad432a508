# A lower wind, and an owl.
seconds: 35
seed: 6
reverb: {seconds: 3, level: -3}
beds: [{hertz: 220, q: 1.2, gusts: 0.7, level: -20}, {hertz: 450, q: 14, gusts: 0.6, level: -26}]
calls: [{sound: owl, count: 1, hertz: 370, level: -6}]
