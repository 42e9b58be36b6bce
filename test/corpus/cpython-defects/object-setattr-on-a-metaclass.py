class Meta(type):
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__

def sees_the_change():
    class A(metaclass=Meta):
        x = 1
    a = A()
    a.x, a.x
    A.x = 2
    return a.x == 2

# Any one entry of the cache may be evicted by chance.
print(all([sees_the_change() for _ in range(5)]))
