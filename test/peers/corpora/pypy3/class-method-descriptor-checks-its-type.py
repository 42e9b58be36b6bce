print(callable(dict.__dict__["fromkeys"].__get__(1)))
