{slots: [head], imbuedChance: 0.5}
