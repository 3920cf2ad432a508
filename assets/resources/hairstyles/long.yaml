name: Long
