print(type("A", (), {"__module__": 1}).__module__)
