async def a(): yield
try: a().__anext__().send(None)
except StopIteration as e: print(e.args)
def g():
    return 3
    yield
try: raise KeyError
except KeyError:
    try: next(g())
    except StopIteration as e: print(repr(e.__context__))
