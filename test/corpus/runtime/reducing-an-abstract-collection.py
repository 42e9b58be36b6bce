from collections.abc import Mapping
class M(Mapping):
    def __getitem__(s,k): raise KeyError(k)
    def __iter__(s): return iter(())
    def __len__(s): return 0
M().__reduce_ex__(2)[2]
from collections.abc import Sequence
class M(Sequence):
    def __getitem__(s,k): raise IndexError(k)
    def __len__(s): return 0
M().__reduce_ex__(2)[2]
