name: Wisp
entity: wisp
