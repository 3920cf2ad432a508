name: Bob
