class A:
    def h(self): return [1 for _ in [1] if super().m() for self in [1]]
A().h()
