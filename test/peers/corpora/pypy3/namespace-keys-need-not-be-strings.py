class Meta(type): pass
print(Meta("A", (), {1: 2}).__name__)
