print(type(type("x", (str,), {})(1) % ()) is str)
