name: Rime Wraith
element: star
level: 18
mobType: spirit
roomDescription: A blue light drifts among the fallen stones.
lookDescription: It put the wardens' lamp out, and moved in.
hitMessage: {first: chill, third: chills}
art: {size: 1.3}
aggression: players
traits: keen
useDefaultStats: false
stats: {experience: 8000}
gold: {min: 25, max: 50}
loadItems:
  - {item: ice_shard, count: 2, chance: 0.6}
  - {profile: any_gear, chance: 0.3}
