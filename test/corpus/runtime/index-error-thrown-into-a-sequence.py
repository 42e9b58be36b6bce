from collections.abc import Sequence
class V(Sequence):
    def __getitem__(s,i): return i
    def __len__(s): return 9
i=iter(V()); next(i)
i.throw(IndexError)
