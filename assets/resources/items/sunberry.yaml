name: Sunberry
description: Warm from the bush. Most creatures will stop for one.
type: taming
tameRateBonus: 0.05
