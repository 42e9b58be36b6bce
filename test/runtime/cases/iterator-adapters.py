# enumerate, zip, map and filter let their source's StopIteration through, and keep that source alive.
class Done(StopIteration): pass
class Ended:
    def __iter__(self): return self
    def __next__(self): raise Done(1)
next(enumerate(Ended()))
next(zip([1], Ended()))
next(zip(Ended(), strict=True))
next(map(str, Ended()))
next(filter(None, Ended()))
def once():
    print("called")
    raise Done
calls = iter(once, 0)
next(calls)
next(calls)
def source():
    try:
        yield 0
        yield 1
        return "result"
    finally:
        print("closed")
def delegate(iterator): print((yield from iterator))
kept = [enumerate(source()), zip(source()), map(str, source()), filter(None, source())]
[next(each) for each in kept]
[list(delegate(each)) for each in kept]
list(type("Z", (zip,), {})(x=1))
