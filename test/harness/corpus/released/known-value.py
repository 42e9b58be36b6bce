n = 10
hex(n)
