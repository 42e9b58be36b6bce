import gc
log = []
class A: pass
A.__del__ = lambda self: log.append("A.__del__")
A()
print([gc.collect() for _ in range(3)] and log)
