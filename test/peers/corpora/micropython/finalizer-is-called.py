import gc
log = []
class A:
    def __del__(self):
        log.append("A.__del__")
A()
print([gc.collect() for _ in range(3)] and log)
