class T:
    def __init__(s, n, v): s.n = n; s.v = v
    def __bool__(s): print(s.n); return s.v
    def __repr__(s): return s.n
a = T("a", False); b = T("b", True)
(b if a else (a and b)) or b
((a and b) if b else a) or b
((b or a) if b else a) and b
