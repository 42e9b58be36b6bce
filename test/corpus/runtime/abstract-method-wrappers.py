import abc
class A(abc.ABC):
    @abc.abstractclassmethod
    def f(cls):
        return cls
    @abc.abstractstaticmethod
    def g():
        return 1
A()
A.f(), A.g(), A.g.__isabstractmethod__
abc.abstractclassmethod(1)
