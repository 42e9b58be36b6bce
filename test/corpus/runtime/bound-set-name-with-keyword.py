print(getattr(property(), "__set_name__")(k=1))
