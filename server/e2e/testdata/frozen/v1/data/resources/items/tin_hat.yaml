{name: Tin Hat, type: armor, slot: head, stats: {armor: 5}, randomBase: yes}
