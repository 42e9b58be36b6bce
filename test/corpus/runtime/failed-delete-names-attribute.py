try:
    del AttributeError().x
except AttributeError as a:
    print(a.name)
