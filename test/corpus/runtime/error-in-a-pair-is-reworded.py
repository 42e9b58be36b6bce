class A:
    __getitem__ = 1
class B:
    def __iter__(self):
        yield 1
        raise TypeError("own")
class C:
    def __iter__(self):
        raise TypeError("own")
class D:
    def __getitem__(self, index):
        raise ValueError("own")
dict([A()])
dict([B()])
dict([C()])
dict([D()])
dict([1])
