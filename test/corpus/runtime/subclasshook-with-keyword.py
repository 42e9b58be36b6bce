print(repr(None.__subclasshook__(k=1)))
