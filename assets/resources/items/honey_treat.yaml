name: Honey Treat
description: Sticky, and hard for any creature to refuse.
type: taming
tameRateBonus: 0.15
