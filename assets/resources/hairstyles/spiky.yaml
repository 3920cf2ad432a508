name: Spiky
