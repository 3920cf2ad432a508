name: Braid
