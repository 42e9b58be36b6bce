complex("1_0+2_0j")
complex("__call__")
complex("1_j")
complex("1_0x")
