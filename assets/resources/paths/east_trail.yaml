rooms: [hay_meadow, east_bank, south_bank]
