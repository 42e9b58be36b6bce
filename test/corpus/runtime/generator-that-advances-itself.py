g = (next(g) for _ in (1, 2))
next(g)
next(g, "ended")
