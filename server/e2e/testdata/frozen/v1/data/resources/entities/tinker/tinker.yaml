name: Tinker
art: {from: goat, tint: "#ffddaa", size: 1.2}
aggression: friendly
gender: female
traits: keen tracker
standings: [{faction: tinkers, standing: 5}]
loadItems: [{profile: tins, chance: 50%, equipped: yes}]
merchant: {inventory: [{item: oats}, {profile: tins}]}
crafter: {enabled: yes}
upgrader: {enabled: yes, successChance: 1, onSuccess: say Done.}
teacher: {skills: [{ability: whistle, cost: 1, condition: level >= 1 and not hasMark("rude")}]}
reactions:
  - event: say
    match: hello
    commands: |
      emote waves {their} hammer at {actor}.
      mark greeted
