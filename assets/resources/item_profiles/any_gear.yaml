# Any slot, at the level of the mob that has it.
imbuedChance: 20%
enchantedChance: 5%
