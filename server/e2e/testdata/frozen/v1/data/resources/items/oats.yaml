name: Oats
type: taming
tameRateBonus: 0.15
