def context(action):
    try:
        action()
    except AttributeError as error:
        return getattr(error, "name", None)
class P:
    @property
    def nested(self):
        return self.inner
    @property
    def plain(self):
        raise AttributeError
context(lambda: P().nested()), context(lambda: P().plain()), context(lambda: P().absent())
context(lambda: P().nested), context(lambda: P().plain), context(lambda: P().absent)
names = ["x%d" % n for n in range(30)]
def after(fill, **members):
    A = type("A", (), members)
    fill(A())
    return context(lambda: delattr(A(), "missing"))
def store(subject, count=30):
    for name in names[:count]:
        setattr(subject, name, 1)
def store_in(table):
    for name in names:
        table[name] = 1
after(store), after(lambda a: store(a, 5))
after(lambda a: store_in(a.__dict__)), after(lambda a: store_in(a.__dict__.copy()))
after(lambda a: a.__dict__.update(zip(names, names)))
after(lambda a: (delattr(a, "__dict__"), store(a)))
after(lambda a: (setattr(a, "__dict__", {}), store(a)))
after(lambda a: (setattr(a, "__class__", type("B", (), {})), store(a)))
[after(lambda a: store(a, count), __static_attributes__=("a", "b", "c", "d")) for count in range(22, 30)]
after(dir), after(lambda a: (setattr(a, "x", 1), dir(a)))
emptied = type("A", (), {})()
emptied.x = 1
emptied.__dict__.popitem()
context(lambda: delattr(emptied, "missing"))
context(lambda: P().plain(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))
context(lambda: P().plain(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))
