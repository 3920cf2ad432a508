name: Beard
