name: Bandits
