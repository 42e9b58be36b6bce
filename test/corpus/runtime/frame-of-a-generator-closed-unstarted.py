def f():
    yield 1
a = f()
a.close()
a.gi_frame is None
