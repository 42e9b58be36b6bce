print(type("A", (), {"__slots__": ("__classdictcell__",), "__classdictcell__": 1}))
