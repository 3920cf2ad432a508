name: Frost Berry
description: Sweet, sharp and cold enough to squeak. The best treat there is.
type: taming
level: 12
value: 20
tameRateBonus: 0.25
