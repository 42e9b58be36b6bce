class Plain(OSError):
    pass
class WithInit(OSError):
    def __init__(self, path):
        print(self.args)
        super().__init__(2, "gone", path)
class Mixed(KeyError, OSError):
    pass
e = Plain(2, "gone", "a", None, "b")
e, str(e), e.errno, e.strerror, e.filename, e.filename2
str(WithInit("a")), OSError(13, "no"), OSError(5, "io"), str(OSError("a", "b"))
FileNotFoundError(2, "gone").errno, str(OSError(1, 2, 3, 4, 5, 6))
e.__init__(1)
e.args
Mixed(1, 2).errno
Plain(k=1)
