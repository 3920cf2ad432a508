{name: A Chat, giver: tinker, objectives: [{type: talk, mob: tinker}], rewards: {standings: [{faction: tinkers, standing: 3}]}}
