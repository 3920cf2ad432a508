name: Ponytail
