"""Runs a script as CPython does, except that `property` forgets its setter."""

import builtins
import sys


class ForgetfulProperty(property):
    def __set__(self, instance: object, value: object) -> None:
        pass


with open(sys.argv[1], "rb") as script:
    code = compile(script.read(), sys.argv[1], "exec")
vars(builtins)["property"] = ForgetfulProperty
exec(code, {"__name__": "__main__"})
