async def work():
    yield made.asend(None).send(None)
made = work()
made.asend(None).send(None)
