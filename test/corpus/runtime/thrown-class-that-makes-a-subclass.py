def g(): yield
x=g(); list(x)
x.throw(OSError,(2,'a'))
x=g(); next(x)
x.throw(OSError,(2,'a'))
