name: Villagers
