def flow(action):
    for turn in range(2):
        try:
            if action == "raise": raise KeyError("k")
            if action == "return": return "returned"
            if action == "break": break
            if action == "continue": continue
        except (IndexError, KeyError) as error:
            print("caught", repr(error), error)
        else:
            print("else")
        finally:
            print("finally", turn)
    else:
        return "ran out"
[flow(action) for action in ("raise", "return", "break", "continue", "none")]
try:
    try: 1 / 0
    except ZeroDivisionError: raise ValueError("second")
except ValueError as error:
    print(repr(error.__context__), error.__cause__, error.__suppress_context__)
error
raise ValueError("outer") from KeyError("inner")
raise ValueError from 1
raise 1
raise
try: raise TypeError
except 1: pass
assert 1 > 2, "no"
assert not 1
class Manager:
    def __init__(self, swallows): self.swallows = swallows
    def __enter__(self): return self.swallows
    def __exit__(self, kind, error, traceback):
        print(kind, repr(error), traceback is None)
        return self.swallows
with Manager(True) as outer, Manager(False) as inner: raise KeyError(outer, inner)
with Manager(False): pass
with 1: pass
class Unprintable(Exception):
    def __str__(self): raise TypeError
raise Unprintable
Exception(), Exception(1, 2), str(Exception(1, 2)), StopIteration(3).value, SystemExit(2).code, OSError("a").errno
Exception(a=1)
import sys
try: {}[1]
except LookupError: print(sys.exc_info()[:2])
count = 0
while count < 2: count += 1
else: print("done", count)
raise SystemExit(3)
print("never")
