import abc
import functools
class P(functools.partial):
    pass
P(max, 1), functools.partial(max)
functools.cached_property(lambda self: 1).__module__
functools.cached_property[int], functools.partialmethod[int]
abc.ABC.__doc__ is None
