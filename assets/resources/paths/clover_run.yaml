rooms: [clover_field, old_orchard]
