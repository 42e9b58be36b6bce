class Meta(type): pass
class A(set, metaclass=Meta): pass
class B(dict, metaclass=Meta): pass
class C(B):
    def __getitem__(self, key): raise ValueError
a = A([1])
Meta.mro = lambda cls: [cls, object]
A.__bases__ = A.__bases__
B.__bases__ = B.__bases__
set(a)
{1} == a
{1} | a
{1}.issubset(a)
{1}.isdisjoint(a)
{1}.intersection(a)
{1}.difference(a)
{1: 0}.keys() == a
1 in C()
