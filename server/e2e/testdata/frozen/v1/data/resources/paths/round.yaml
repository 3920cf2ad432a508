rooms: [yard]
