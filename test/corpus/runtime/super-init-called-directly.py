print(super(object).__init__(None))
