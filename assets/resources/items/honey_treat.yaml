name: Honey Treat
description: Sticky, and hard for any creature to refuse.
type: taming
value: 9
tameRateBonus: 0.15
