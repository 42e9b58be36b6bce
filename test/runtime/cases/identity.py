x = 1000
y = x
x is y, x is 5
s = "a b"
class A: n = s
A().n is A.n, "abc" is "abc"
t = "abc"
t is "abc"
f = 1.5
[f][0] is f, 0.0 is -0.0
b = b"ab"
b is b, b"ab" is b"ab"
int("7") is 7
t = (1, 1)
t[:] is t, tuple(t) is t
import math
n = float("nan")
m = float("nan")
n is m, n is n, n in [n], n in [m], [n] == [n], [n] == [m], len({n, m}), len({n, n}), {n: 1}[n], [m, n].index(n), [n, m].count(n)
math.nan is math.nan, math.nan in [math.nan], float(n) is n, n == n, type(n), n + 1, -n, abs(n), f"{n:5}", "%f" % n, round(n, 1), max(n, 1), sum([n, 1.0]), n ** 0, 1 ** n, bool(n), sorted([n, 1.0])
{n: 1}[m]
int(n)
n.real, isinstance(n, float), repr([n]), n.is_integer(), divmod(n, 1), n.__eq__(n), n.__class__
n.x = 1
f = lambda: 2000
f() is f(), (1, []) is (1, []), id(x) == id(y)
class Config:
    "Its own text"
    limit = 3000
getattr(Config, "limit") is vars(Config).get("limit"), Config.__doc__ is Config().__doc__
