def work(): yield from [1]
made = work()
next(made)
made.send(2)
