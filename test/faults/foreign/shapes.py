"""Test functions and a runner, as in an interpreter's own suite."""
TESTS = []
failures = 0


def case(function):
    TESTS.append(function)
    return function


def outcome(function, *args, **kwargs):
    try:
        return "ok: %r" % (function(*args, **kwargs),)
    except Exception as error:
        return "error: " + type(error).__name__


def report(what, value):
    print(f"{what:<24}{value}")


def make_descriptor(*hooks):
    namespace = {}
    if "get" in hooks:
        namespace["__get__"] = lambda self, obj, owner: "from descriptor"
    if "set" in hooks:
        namespace["__set__"] = lambda self, obj, value: report("set", value)
    if "delete" in hooks:
        namespace["__delete__"] = lambda self, obj: report("delete", "")
    return type("Descriptor", (), namespace)()


class Shape:
    sides = 0

    def __init__(self, size=1):
        self.size = size

    def area(self):
        return 0

    def __repr__(self):
        return "%s(%d)" % (type(self).__name__, self.size)


class Square(Shape):
    sides = 4

    def area(self):
        return self.size * self.size


@case
def precedence():
    for hooks in [("get",), ("get", "set"), ("get", "delete"), ("set",)]:
        class Holder:
            field = make_descriptor(*hooks)

        holder = Holder()
        holder.__dict__["field"] = "from instance"
        report("+".join(hooks), outcome(getattr, holder, "field"))


@case
def diamond():
    class Left(Shape):
        pass

    class Right(Shape):
        sides = 3

        def area(self):
            return super().area() + 1

    class Both(Left, Right):
        def area(self):
            return super().area() + 10

    report("sides", Both.sides)
    report("area", outcome(Both().area))
    report("skip", outcome(lambda: super(Left, Both()).sides))


@case
def slots():
    class Point:
        __slots__ = ("left", "top")

    class Colour:
        __slots__ = ("red",)

    class Loose(Point):
        pass

    point = Point()
    report("unset", outcome(getattr, point, "left"))
    report("extra", outcome(setattr, point, "depth", 1))
    report("subclass", outcome(setattr, Loose(), "depth", 1))
    point.left = 5
    del point.left
    report("deleted twice", outcome(delattr, point, "left"))
    report("two layouts", outcome(lambda: type("Pixel", (Point, Colour), {}).__name__))
    report("move", outcome(setattr, point, "__class__", Colour))


@case
def metaclasses():
    class Counting(type):
        def __call__(cls, *args):
            report("making", cls.__name__)
            return super().__call__(*args)

        def __instancecheck__(cls, candidate):
            return candidate == "anything"

    class Other(type):
        pass

    class Tile(Square, metaclass=Counting):
        pass

    class Wall(Shape, Counting("Plain", (), {})):
        pass

    report("call", outcome(Tile, 2))
    report("winner", type(Wall).__name__)
    report("check", isinstance("anything", Tile))
    report("conflict", outcome(lambda: Other("Odd", (Tile,), {}).__name__))


@case
def construction():
    class Factory:
        def __new__(cls, size):
            return Square(size)

        def __init__(self, size):
            report("init", size)

    class Talkative:
        def __init__(self):
            return 1

    report("foreign result", outcome(Factory, 3))
    report("init returns", outcome(lambda: Talkative() and None))


@case
def late_changes():
    square = Square(2)
    report("before", outcome(len, square))
    Shape.__len__ = lambda self: 0
    report("after", (outcome(len, square), outcome(bool, square)))
    del Shape.__len__
    report("removed", outcome(len, square))
    Shape.colour = "red"
    report("added", square.colour)
    Shape.colour = "blue"
    report("changed", square.colour)


@case
def hooks():
    class Spy(Shape):
        def __getattribute__(self, name):
            report("looking for", name)
            return object.__getattribute__(self, name)

        def __getattr__(self, name):
            return name.upper()

        def __iadd__(self, other):
            return NotImplemented

        def __add__(self, other):
            return "added"

        def __getitem__(self, index):
            return (10, 20)[index]

    spy = Spy()
    report("missing", spy.corner)
    report("contains", outcome(lambda: 20 in spy))
    report("no __len__", outcome(len, spy))
    spy += 1
    report("in place", spy)


def main():
    global failures
    for test in TESTS:
        print("==", test.__name__)
        try:
            test()
        except Exception as error:
            failures += 1
            print("crashed:", type(error).__name__)
    print(failures, "crashed")


if __name__ == "__main__":
    main()
