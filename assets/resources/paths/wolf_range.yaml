rooms: [wolf_den, pine_slope]
