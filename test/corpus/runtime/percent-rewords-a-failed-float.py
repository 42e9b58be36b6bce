class A:
    def __float__(self): raise TypeError("own")
    def __int__(self): raise TypeError("own")
    def __index__(self): raise TypeError("own")
class B:
    def __float__(self): return "1"
    def __index__(self): return "1"
"%.1f" % A()
"%f" % (B(),)
