# What the Hermit sells suits his visitors' level, not his own.
level: 7
imbuedChance: 60%
enchantedChance: 15%
