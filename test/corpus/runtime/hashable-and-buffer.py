import sys
from collections.abc import Hashable
class Equal:
    def __eq__(self, other): return True
print([isinstance(each, Hashable) for each in (1, [], (), Equal(), Equal)], Hashable.__abstractmethods__)
Hashable()
if sys.version_info >= (3, 12):
    from collections.abc import Buffer
    print([isinstance(each, Buffer) for each in (b"", "", memoryview(b""))])
