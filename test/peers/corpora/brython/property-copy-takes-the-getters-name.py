def f(): pass
print(property(1).getter(f).__name__)
