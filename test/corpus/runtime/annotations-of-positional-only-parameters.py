def f(a: print("a"), /, b: print("b"), *c: print("c"), d: print("d"), **e: print("e")) -> print("r"): pass
list(f.__annotations__)
