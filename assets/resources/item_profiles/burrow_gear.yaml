level: 8
items: [amber_pick, toadstool_sceptre, beetle_mail, digging_claws, puddle_boots]
imbuedChance: 60%
enchantedChance: 40%
