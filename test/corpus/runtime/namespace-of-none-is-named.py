type("A", (), None)
