X = type("a" + "é" * 45, (), {})
Y = type("a" + "€" * 32, (), {})
format(1, X())
format(1, Y())
X().x
