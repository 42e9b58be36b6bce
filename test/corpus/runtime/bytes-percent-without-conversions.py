print(bytes() % 1)
