# The tuning of the whole game. An override needs only the keys that it changes.
# Distances are in blocks, and a round is 2 seconds.
name: Wildbond
tagline: Tame wild creatures. Take to the sky.
# Paths of SVG or PNG pictures. Blank takes ui/logo, ui/icon and ui/backdrop, where those files exist.
logo: ""
icon: ""
backdrop: ""
welcome: Welcome to Wildbond. Your quests say what to do next, and {key:window.help} lists the controls.
startMap: meadow
bundled: true # false leaves out the maps, creatures, items and quests of this world

# Total XP that ends each of levels 1 to 19, for players and pets.
levelXp: [30, 100, 400, 1000, 2500, 5500, 10000, 15000, 25000, 40000, 55000, 75000, 100000, 135000, 175000, 225000, 285000, 370000, 500000]

features:
  pets: true

clock:
  dayMinutes: 40 # 0 makes the clock stand still
  nightStarts: "20:00"
  nightEnds: "05:00"
  timeZone: UTC

player:
  walkSpeed: 5
  flySpeed: 7
  climbSpeed: 5
  maxAltitude: 12
  bagSlots: 24
  mailLetters: 100
  stackSize: 99
  buyBackSales: 6
  maxQuests: 20
  talkRange: 5
  regenRate: 0.08 # each round out of combat
  coreFaction: villagers
  weapons:
    warrior: training_sword
    assassin: training_dagger
    mage: training_staff
    cleric: training_mace
  # One number a level, from level 1; the last serves all higher levels.
  healthMultipliers: [1.3]
  damageMultipliers: [0.81, 1.56, 2.44, 3.45, 4.27, 5.13, 5.69, 5.65, 5.66, 5.68, 5.67, 5.64, 5.68, 5.69, 5.67, 5.67, 5.66, 5.66, 5.67, 5.68]
  # Attributes alone favour the warrior. These give every class the same even fight; see docs/balance.md.
  classes:
    warrior: {name: Warrior, description: Stands in front and hits hard., health: 1, attackPower: 1}
    assassin: {name: Assassin, description: "Strikes fast, and is hard to hit.", health: 1.65, attackPower: 0.85}
    mage: {name: Mage, description: Fights with fire and frost., health: 1.75, attackPower: 3.9}
    cleric: {name: Cleric, description: "Heals, and keeps a pet on its feet.", health: 1.8, attackPower: 3.9}

combat:
  meleeRange: 1.5
  sightRange: 8
  chaseMultiplier: 2.3 # times the mob's roaming speed
  giveUpSeconds: 6
  lootExclusiveSeconds: 60
  lootSeconds: 180
  healingAnger: 0.5 # for each point healed on a friend; a point of damage earns 1
  fallenSeconds: 60

sharing: # within a party
  range: 30
  bonus: 0.9 # of a kill's XP, for each member after the first
  levelGap: 1

taming:
  range: 4
  cooldownSeconds: 5
  channelSeconds: 3
  skillBonus: 0.005 # for each Taming level
  skillCap: 0.25
  hpBonus: 0.3 # times the share of health that the creature has lost
  levelBonus: 0.04 # for each level above a tameable animal
  levelCap: 0.3
  aggressionPenalty: 0.15
  maxChance: 0.95
  xp: 50
  claimSeconds: 15
  claimMaxSeconds: 120

pets:
  rosterCap: 12
  resurrectSeconds: 60
  resurrectHealth: 0.5
  teleportDistance: 40
  levelsAboveOwner: 2
  damageMultipliers: [0.33, 0.6, 0.9, 1.22, 1.51, 1.8, 2.0, 1.99, 1.98, 2.01, 1.99, 1.99, 2.0, 2.0, 2.0, 2.0, 1.99, 1.99, 1.99, 2.0]
  counterBlow: # a mob's answer to a pet that hits it
    power: 0.25 # of its ordinary blow; 0 for none
    mostHealth: 0.05 # of the pet's

orders:
  openingSeconds: 0.8 # after a foe strikes
  power: 1.5 # of a signature ability that is ordered then
  rallyBonus: 0.2 # more damage by pet and owner afterwards
  rallyShare: 0.5 # of the ability's cooldown
  longestRallySeconds: 10
  hasteSeconds: 1
  patienceSeconds: 6

elements: {strong: 1.5, weak: 0.67}

quirks:
  perCreature: 2
  findsPerDay: 20

shimmer:
  oneIn: 256
  longWait: 300
  bestOneIn: 32

stable:
  capacity: 200

breeding:
  fertility: 3 # each generation has one fewer
  rareFertility: 1
  bossFertility: 0
  eggs: 3
  hatchBlocks: 1000
  inheritance: 0.8
  shimmerBonus: 8 # for each shimmering parent

trade:
  range: 10
  lockSeconds: 3
  offerSlots: 12

duels:
  range: 12
  countdownSeconds: 3
  limitSeconds: 90
  damageMultiplier: 1

gear:
  slotFactors: {weapon: 1.5, head: 0.75, body: 1.25, hands: 0.5, feet: 0.5, other: 0.5}
  weaponGrowth: 0.85
  bonusFactor: 1
  upgradeBonus: 0.2
  maxUpgrades: 3

instances:
  capacities: [] # such as {map: meadow, capacity: 80}; each map's file has its own
  overflow: 0.25
  returnSeconds: 300
  closeSeconds: 30

dungeons:
  maps: [] # such as {map: frostpass, instanced: true, grounded: true}; each map's file has its own
  resetSeconds: 300
  evictSeconds: 15
  runsPerHour: 10
  partySize: 3
  healthPerPlayer: 0.4
  damagePerPlayer: 0.1
  enrageSeconds: 180
  enrageDamage: 3
  manaRate: 0.06 # each round of a boss fight
  petDamage: 0.25

audio:
  maps: [] # such as {map: meadow, music: hearth, ambience: none}; each map's file has its own

loaders:
  crowdSize: 3
  crowdRange: 8
  maxSpeedUp: 10
  rareSeconds: 300

mail:
  postage: 0
  lettersPerMinute: 20

chat:
  worldBytesPerSecond: 1000
  sayBytesPerSecond: 1000
  emotes:
    - {name: wave, text: waves, gesture: wave}
    - {name: cheer, text: cheers!, gesture: cheer}
    - {name: bow, text: bows, gesture: bow}
    - {name: dance, text: dances, gesture: dance}
    - {name: laugh, text: laughs, gesture: laugh}
    - {name: nod, text: nods, gesture: nod}
    - {name: thank, text: is grateful, gesture: bow}
    - {name: beckon, text: beckons everybody over, gesture: wave}

appearance:
  changeSeconds: 5
  skins:
    - {name: ivory, color: "#ffe6d0"}
    - {name: peach, color: "#f9cfa6"}
    - {name: sand, color: "#ecbc8a"}
    - {name: olive, color: "#d6a874"}
    - {name: tan, color: "#c98d62"}
    - {name: bronze, color: "#ad7147"}
    - {name: umber, color: "#915a3a"}
    - {name: cocoa, color: "#774a34"}
  hairColors:
    - {name: black, color: "#453d52"}
    - {name: brown, color: "#6b4433"}
    - {name: chestnut, color: "#9a5530"}
    - {name: ginger, color: "#e07b3c"}
    - {name: blond, color: "#f2cf6b"}
    - {name: silver, color: "#e9e6f2"}
    - {name: grey, color: "#9c99ab"}
    - {name: red, color: "#c93f3f"}
    - {name: pink, color: "#f291bd"}
    - {name: violet, color: "#9668d6"}
    - {name: blue, color: "#4f8fe0"}
    - {name: green, color: "#57b37c"}
  clothes:
    - {name: red, color: "#d8453e"}
    - {name: orange, color: "#ee8a3a"}
    - {name: gold, color: "#f0b63e"}
    - {name: lime, color: "#9bc74a"}
    - {name: green, color: "#3f8f6b"}
    - {name: teal, color: "#3fb5a8"}
    - {name: sky, color: "#7cc4f0"}
    - {name: blue, color: "#4f7fe0"}
    - {name: purple, color: "#7b4fb0"}
    - {name: pink, color: "#ec7fb4"}
    - {name: white, color: "#fffaf0"}
    - {name: charcoal, color: "#55516b"}

social:
  partySize: 5
  leaderAwaySeconds: 60
  maxFriends: 50
  reconnectSeconds: 15
