# A frame may suspend between any two effects of a construct, and none of them may happen twice.
import sys
class Loud:
    def __init__(self, name, truth=True): self.name, self.truth = name, truth
    def say(self, what, result=None):
        print(self.name, what)
        return result
    def __repr__(self): return self.name
    def __bool__(self): return self.say("bool", self.truth)
    def __hash__(self): return self.say("hash", 1)
    def __eq__(self, other): return self.say("eq", False)
    def __lt__(self, other): return self.say("lt", self)
    def __add__(self, other): return self.say("add", self)
    def __iter__(self): return self.say("iter", iter([1, 2]))
    def __format__(self, spec): return self.say("format", spec)
    def __call__(self, *args, **kwargs): return self.say(("call", args, kwargs), self)
    def __getattr__(self, name): return self.say("get " + name, self)
    def __getitem__(self, key): return self.say(("item", key), self)
    def __setitem__(self, key, value): self.say(("store", key, value))
    def __delitem__(self, key): self.say(("delete", key))
    def __enter__(self): return self.say("enter", self)
    def __exit__(self, kind, *rest): return self.say(("exit", kind), self)
    def keys(self): return self.say("keys", [self.name])
yes, no = Loud("yes"), Loud("no", False)
def run(function):
    made, count = function(), 0
    try:
        print("yielded", made.send(None))
        while True:
            count += 1
            print("yielded", made.send(count))
    except StopIteration as stop:
        return stop.value
run(lambda: yes.method(*no, (yield 1), *yes, (yield 2), k=(yield 3), **no, j=(yield 4)))
run(lambda: {yes: (yield), **no, (yield): no, **yes, 9: (yield)})
run(lambda: len({yes, *no, no, (yield), *(yes.part for _ in yes), (yield)}))
run(lambda: f"{type('Shown', (), {'__repr__': lambda self: yes.say('repr', 'r')})()!r:{(yield)}}")
run(lambda: [yes + (yield) + (yield), yes[(yield):(yield)], -(yield (yield))])
run(lambda: (yes and (yield) and no or (yield), (yield) if yes and (yield) and not no else (yield)))
run(lambda: yes < no < (yield))
run(lambda: yes < yes < (yield) < (yield))
run(lambda: f"{yes:a}{(yield)}{no:{(yield)}}{(yield)}")
run(lambda: [part for part in ((yield), (yield from yes))])
def assignments():
    yes[0] = yes[(yield)] = first, no[(yield)] = yes
    yes.total += yield
    yes[(yield)] += yield
    yes[(yield)]: int = yield
    del yes[0], no[(yield)]
    assert no, (yield)
run(assignments)
def definitions():
    @yes.first
    @no((yield))
    def inner(a=yes.default, b=(yield)): pass
    class Inner(*[yes(), object][1:], metaclass=no, flag=(yield)): pass
    raise KeyError(yes.reason) from ValueError((yield))
run(definitions)
def loops():
    for no[(yield)] in yes:
        while yes and (yield) % 3:
            if (yield) % 5 == 0: continue
            if (yield) > 12: break
        else:
            yield "while else"
    else:
        yield "for else"
run(loops)
def handlers():
    try:
        try:
            yield yes.body
            raise KeyError
        except [ValueError, (yield)][0]:
            pass
        except [KeyError, (yield)][0] as error:
            error = yes.replaced
            yield sys.exc_info()[0]
            yield error
            raise
        finally:
            yield sys.exc_info()[0]
    except KeyError:
        yield "error" in locals()
    try:
        return yes.result
    finally:
        yield sys.exc_info()[0]
run(handlers)
def managers():
    with yes as no[(yield)], no((yield)):
        yield
        raise KeyError
    with yes:
        return (yield)
run(managers)
class Pause:
    def __init__(self, result=None): self.result = result
    def __await__(self):
        yield sys.exc_info()[0]
        return self.result
class Source:
    def __init__(self): self.left = 2
    def __aiter__(self): return yes.say("aiter", self)
    async def __anext__(self):
        self.left -= await Pause(1)
        if self.left < 0: raise StopAsyncIteration
        return self.left
    def __aenter__(self): return yes.say("aenter", Pause(1))
    def __aexit__(self, kind, *rest): return yes.say(("aexit", kind), Pause(yes))
async def awaiting():
    async with Source() as yes[await Pause(2)], Source():
        async for no[await Pause(3)] in Source():
            await Pause()
        else:
            raise KeyError
    print([(a, b, await Pause(c)) async for a in Source() if await Pause(yes) for b in no async for c in Source()])
    print({yes.key: await Pause(a) for a in no}, {await Pause(a) for a in yes})
    return [a async for a in (await Pause(b) async for b in Source())]
run(awaiting)
async def stopped():
    return [next(iter(())) async for _ in Source()]
run(stopped)
def annotated():
    def inner(a: yes.annotation): pass
    yield inner
    yield yes.later
made = annotated()
next(made).__annotations__, list(made)
