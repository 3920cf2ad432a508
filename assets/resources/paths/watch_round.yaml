rooms: [clover_field, hay_meadow, crossroads]
