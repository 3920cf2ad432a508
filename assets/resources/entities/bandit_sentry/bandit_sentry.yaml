name: Bandit Sentry
level: 3
mobType: humanoid
gender: female
roomDescription: A sentry peers down the track.
lookDescription: Nobody sneaks past that lantern.
hitMessage: {first: hit, third: hits}
class: assassin
coreFaction: bandits
aggression: normal
killStandings:
  - {faction: meadow_watch, standing: 1}
traits: keen
gold: {min: 4, max: 10}
loadItems:
  - {profile: any_gear, chance: 0.25}
reactions:
  - event: combatEnter
    commands: yell I see you, {actor}!
