complex(), complex(1), complex("1+2j"), complex(" (-j) "), complex("1e+2J"), complex(-0.0, -1.5), complex(imag=2)
complex("1+")
complex([])
complex(1, 2) == complex(1, 2), complex(1) == 1, complex(1, 2) != 1.0, complex(1, 2).imag, bool(complex())
1 + 2j, 1.5 - 0j, 0j - 1, -0j + 0, -(1 + 1j), +1e999j, True + 1e-7j, hash(1.5 + 2j), hash(3 + 0j) == hash(3)
1j < 2j
1j + "1"
