name: Watch Guard
level: 8
mobType: humanoid
gender: female
roomDescription: A guard of the Meadow Watch walks her round.
lookDescription: She keeps the east road clear of bandits, and remembers who helps.
hitMessage: {first: jab, third: jabs}
class: warrior
useAbilities: true
coreFaction: villagers
aggression: normal
standings:
  - {faction: meadow_watch, standing: 100}
killStandings:
  - {faction: meadow_watch, standing: -25}
roamChance: 40%
dialogue: guard
reactions:
  - event: enter
    chance: 25%
    condition: standing("meadow_watch") >= 10
    commands: show {self} salutes {actor}.
  - event: combatEnter
    commands: say Stand, in the name of the Watch!
