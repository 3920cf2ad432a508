name: Sweet Clover
description: A fragrant mouthful that calms a nervous animal.
type: taming
tameRateBonus: 0.05
