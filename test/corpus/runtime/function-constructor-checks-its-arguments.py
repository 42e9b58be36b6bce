import types

def outer(x):
    return lambda: x

closed = outer(1)
code, plain, cells = closed.__code__, outer.__code__, closed.__closure__
types.FunctionType(None, {})
types.FunctionType(code, 1)
types.FunctionType(plain, {}, 1)
types.FunctionType(plain, {}, None, 1)
types.FunctionType(code, {})
types.FunctionType(code, {}, None, None, 1)
types.FunctionType(plain, {}, None, None, cells)
types.FunctionType(code, {}, None, None, (1,))
types.FunctionType(plain, {}, None, None, None, 1)
types.FunctionType(code, {}, None, None, cells)()
types.FunctionType(plain, {}, None, None, None, {"k": 1}).__kwdefaults__
