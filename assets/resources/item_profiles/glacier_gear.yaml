level: 20
items: [rime_halberd, aurora_staff, aurora_mantle, ringers_mitts, pilgrim_boots]
imbuedChance: 60%
enchantedChance: 40%
