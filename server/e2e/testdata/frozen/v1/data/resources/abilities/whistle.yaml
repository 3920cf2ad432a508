{name: Whistle, cost: 10%, cooldownSeconds: 5, effects: [{type: heal, power: 1}]}
