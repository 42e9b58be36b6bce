# Every generator that could run code as it dies stays in `kept`.
import types
kept = []
def started(made):
    kept.append(made)
    made.send(None)
    return made
def plain():
    yield 1
    return 2, 3
def delegating(inner): print((yield from inner))
plain().send(1)
started(plain()).send(1)
plain().throw(StopIteration)
started(plain()).throw(StopIteration)
plain().throw(KeyError, (1, 2))
plain().throw(LookupError, KeyError(1))
plain().throw(KeyError(), 1)
plain().throw(KeyError, 1, 2)
plain().throw(1)
plain().throw()
plain().throw(kind=KeyError)
started((lambda: (yield))()).send(5)
def handling(reaction):
    try:
        raise KeyError
    except KeyError:
        try:
            yield
        except BaseException as error:
            print(repr(error), repr(error.__context__))
            if reaction == "yield": yield
            return reaction
started(handling("return")).throw(ValueError)
started(handling("return")).close()
started(handling("yield")).close()
started(delegating(handling("return"))).throw(ValueError)
started(delegating(handling("return"))).throw(GeneratorExit)
started(delegating([1])).throw(StopIteration(5))
started(delegating([1])).send(1)
type(started(delegating("ab")).gi_yieldfrom)
class Peeking:
    def __iter__(self): return self
    def __next__(self): return self.throw()
    def throw(self, *args): print(args, made.gi_running, made.gi_yieldfrom is self)
    def send(self, value): return next(made)
    def close(self): raise StopIteration(7)
made = delegating(Peeking())
next(made), made.throw(KeyError, 1)
made.close()
made = delegating(Peeking())
started(made).send(1)
made.gi_frame, made.gi_code is delegating.__code__, made.__qualname__
made.__name__ = 1
class Pause:
    def __await__(self): return (yield "paused")
async def awaiting(awaitable): return await awaitable
started(awaiting(1))
started(awaiting(started(awaiting(Pause()))))
started(delegating(awaiting(Pause())))
started(awaiting(types.coroutine(lambda: (yield from awaiting(Pause())))())).send(4)
started(awaiting(type("Wrong", (), {"__await__": lambda self: awaiting(1)})()))
started(awaiting(type("Wrong", (), {"__await__": lambda self: []})()))
started(awaiting(type("Unreadable", (), {"__await__": property(lambda self: {}[0])})()))
made = awaiting(Pause())
list(made.__await__()), made.close()
made.throw(1)
async def entering(manager):
    async with manager: pass
started(entering(1))
started(entering(type("Plain", (), {"__enter__": plain, "__exit__": plain})()))
started(entering(type("Wrong", (), {"__aenter__": lambda self: 1, "__aexit__": None})()))
async def looping(iterable): return [item async for item in iterable]
started(looping(1))
started(looping(type("Wrong", (), {"__aiter__": lambda self: 1})()))
started(looping(type("Wrong", (), {"__aiter__": lambda self: self, "__anext__": lambda self: 1})()))
async def producing():
    try:
        print((yield await Pause()))
    except BaseException:
        await Pause()
        yield "again"
        raise StopAsyncIteration
made = producing()
request = started(made.asend(None))
made.ag_running, made.aclose().send(None)
request.send("sent")
request.send(None)
request = started(made.athrow(KeyError))
request.send(None)
request.send(None)
made.aclose().send(None)
made = producing()
started(made.asend(None)).close()
made.ag_running
kept.append(made)
made = producing()
list(made.__anext__())
started(made.aclose()).send(None)
started(anext(aiter(producing()), "default")).throw(StopAsyncIteration)
list(anext(made.__aiter__(), "default"))
