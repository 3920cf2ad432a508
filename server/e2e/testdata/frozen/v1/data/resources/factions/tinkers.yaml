{name: Tinkers, minor: yes}
