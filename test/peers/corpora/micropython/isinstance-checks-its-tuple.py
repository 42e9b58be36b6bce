print(isinstance(1, (2,)))
