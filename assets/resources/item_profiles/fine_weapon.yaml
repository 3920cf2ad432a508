slots: [weapon]
imbuedChance: 75%
enchantedChance: 25%
