class B: __slots__=('a',)
try: B().__reduce_ex__(0)
except TypeError as e: print(repr(e.__context__))
