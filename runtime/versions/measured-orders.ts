// Written by tools/versions/measure-built-ins.ts. Do not edit.
import type { BuiltInTypeKey } from "./built-ins.js";
import type { Timeline } from "./timeline.js";

/** The order of the keys of each type's `__dict__`. A release may lack some of them. */
export const MEASURED_ORDERS: Record<BuiltInTypeKey, Timeline<string>> = {
  object: {
    "3.8":
      "__repr__ __hash__ __str__ __getattribute__ __setattr__ __delattr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __init__ __new__ __reduce_ex__ __reduce__ __subclasshook__ __init_subclass__ __format__ __sizeof__ __dir__ __class__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __str__ __getattribute__ __setattr__ __delattr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __init__ __reduce_ex__ __reduce__ __getstate__ __subclasshook__ __init_subclass__ __format__ __sizeof__ __dir__ __class__ __doc__",
  },
  type: {
    "3.8":
      "__repr__ __call__ __getattribute__ __setattr__ __delattr__ __init__ __new__ mro __subclasses__ __prepare__ __instancecheck__ __subclasscheck__ __dir__ __sizeof__ __basicsize__ __itemsize__ __flags__ __weakrefoffset__ __base__ __dictoffset__ __mro__ __name__ __qualname__ __bases__ __module__ __abstractmethods__ __dict__ __doc__ __text_signature__",
    "3.10":
      "__new__ __repr__ __call__ __getattribute__ __setattr__ __delattr__ __init__ __or__ __ror__ mro __subclasses__ __prepare__ __instancecheck__ __subclasscheck__ __dir__ __sizeof__ __basicsize__ __itemsize__ __flags__ __weakrefoffset__ __base__ __dictoffset__ __mro__ __name__ __qualname__ __bases__ __module__ __abstractmethods__ __dict__ __doc__ __text_signature__ __annotations__",
    "3.12":
      "__new__ __repr__ __call__ __getattribute__ __setattr__ __delattr__ __init__ __or__ __ror__ mro __subclasses__ __prepare__ __instancecheck__ __subclasscheck__ __dir__ __sizeof__ __basicsize__ __itemsize__ __flags__ __weakrefoffset__ __base__ __dictoffset__ __name__ __qualname__ __bases__ __mro__ __module__ __abstractmethods__ __dict__ __doc__ __text_signature__ __annotations__ __annotate__ __type_params__",
  },
  property: {
    "3.8":
      "__getattribute__ __get__ __set__ __delete__ __init__ __new__ getter setter deleter fget fset fdel __doc__ __isabstractmethod__",
    "3.10":
      "__new__ __getattribute__ __get__ __set__ __delete__ __init__ getter setter deleter __set_name__ fget fset fdel __doc__ __name__ __isabstractmethod__",
    "3.14":
      "__new__ __get__ __set__ __delete__ __init__ getter setter deleter __set_name__ fget fset fdel __doc__ __name__ __isabstractmethod__",
  },
  classmethod: {
    "3.8": "__get__ __init__ __new__ __func__ __isabstractmethod__ __dict__ __doc__",
    "3.10":
      "__new__ __repr__ __get__ __init__ __class_getitem__ __func__ __wrapped__ __isabstractmethod__ __dict__ __annotations__ __annotate__ __doc__",
  },
  staticmethod: {
    "3.8": "__get__ __init__ __new__ __func__ __isabstractmethod__ __dict__ __doc__",
    "3.10":
      "__new__ __repr__ __call__ __get__ __init__ __class_getitem__ __func__ __wrapped__ __isabstractmethod__ __dict__ __annotations__ __annotate__ __doc__",
  },
  super: {
    "3.8": "__repr__ __getattribute__ __get__ __init__ __new__ __thisclass__ __self__ __self_class__ __doc__",
    "3.10":
      "__new__ __repr__ __getattribute__ __get__ __init__ __thisclass__ __self__ __self_class__ __doc__",
  },
  int: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __invert__ __lshift__ __rlshift__ __rshift__ __rrshift__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ __index__ __new__ conjugate bit_length to_bytes from_bytes as_integer_ratio __trunc__ __floor__ __ceil__ __round__ __getnewargs__ __format__ __sizeof__ real imag numerator denominator __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __invert__ __lshift__ __rlshift__ __rshift__ __rrshift__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ __index__ conjugate bit_length bit_count to_bytes from_bytes as_integer_ratio __trunc__ __floor__ __ceil__ __round__ __getnewargs__ __format__ __sizeof__ is_integer real imag numerator denominator __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __invert__ __lshift__ __rlshift__ __rshift__ __rrshift__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ __index__ conjugate bit_length bit_count to_bytes from_bytes as_integer_ratio __trunc__ __floor__ __ceil__ __round__ __getnewargs__ __format__ __sizeof__ is_integer real imag numerator denominator __doc__",
  },
  bool: {
    "3.8": "__repr__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __new__ __doc__",
    "3.10": "__new__ __repr__ __invert__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __doc__",
  },
  float: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ __new__ conjugate __trunc__ __floor__ __ceil__ __round__ as_integer_ratio fromhex hex is_integer __getnewargs__ __getformat__ __set_format__ __format__ real imag __doc__",
    "3.9.23":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ __new__ conjugate __trunc__ __floor__ __ceil__ __round__ as_integer_ratio fromhex hex is_integer __getnewargs__ __getformat__ __setformat__ __format__ real imag __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ conjugate __trunc__ __floor__ __ceil__ __round__ as_integer_ratio fromhex hex is_integer __getnewargs__ __getformat__ __set_format__ __format__ real imag __doc__",
    "3.10.22":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ conjugate __trunc__ __floor__ __ceil__ __round__ as_integer_ratio fromhex hex is_integer __getnewargs__ __getformat__ __setformat__ __format__ real imag __doc__",
    "3.11":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ conjugate __trunc__ __floor__ __ceil__ __round__ as_integer_ratio fromhex hex is_integer __getnewargs__ __getformat__ __format__ real imag __doc__",
    "3.12.15":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ from_number conjugate __trunc__ __floor__ __ceil__ __round__ as_integer_ratio fromhex hex is_integer __getnewargs__ __getformat__ __format__ real imag __doc__",
  },
  str: {
    "3.8":
      "__repr__ __hash__ __str__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __mod__ __rmod__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ __new__ encode replace split rsplit join capitalize casefold title center count expandtabs find partition index ljust lower lstrip rfind rindex rjust rstrip rpartition splitlines strip swapcase translate upper startswith endswith removeprefix removesuffix isascii islower isupper istitle isspace isdecimal isdigit isnumeric isalpha isalnum isidentifier isprintable zfill format format_map __format__ maketrans __sizeof__ __getnewargs__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __str__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __mod__ __rmod__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ encode replace split rsplit join capitalize casefold title center count expandtabs find partition index ljust lower lstrip rfind rindex rjust rstrip rpartition splitlines strip swapcase translate upper startswith endswith removeprefix removesuffix isascii islower isupper istitle isspace isdecimal isdigit isnumeric isalpha isalnum isidentifier isprintable zfill format format_map __format__ maketrans __sizeof__ __getnewargs__ __doc__",
    "3.12.15":
      "__new__ __repr__ __hash__ __str__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __mod__ __rmod__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ encode replace split rsplit join capitalize casefold title center count expandtabs find partition index ljust lower lstrip rfind rindex rjust rstrip rpartition splitlines strip swapcase translate upper startswith endswith removeprefix removesuffix isascii islower isupper istitle isspace isdecimal isdigit isnumeric isalpha isalnum isidentifier isprintable zfill format format_map __format__ maketrans __sizeof__ __getnewargs__ __doc__",
  },
  bytes: {
    "3.8":
      "__repr__ __hash__ __str__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __mod__ __rmod__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ __new__ __getnewargs__ capitalize center count decode endswith expandtabs find fromhex hex index isalnum isalpha isascii isdigit islower isspace istitle isupper join ljust lower lstrip maketrans partition replace removeprefix removesuffix rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __str__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __buffer__ __mod__ __rmod__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ __getnewargs__ __bytes__ capitalize center count decode endswith expandtabs find fromhex hex index isalnum isalpha isascii isdigit islower isspace istitle isupper join ljust lower lstrip maketrans partition replace removeprefix removesuffix rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __str__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __buffer__ __mod__ __rmod__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ __getnewargs__ __bytes__ capitalize center count decode endswith expandtabs find fromhex hex index isalnum isalpha isascii isdigit islower isspace istitle isupper join ljust lower lstrip maketrans partition replace removeprefix removesuffix rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill __doc__",
  },
  tuple: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ __new__ __getnewargs__ index count __class_getitem__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ __getnewargs__ index count __class_getitem__ __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __len__ __getitem__ __add__ __mul__ __rmul__ __contains__ __getnewargs__ index count __class_getitem__ __doc__",
  },
  list: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __len__ __getitem__ __setitem__ __delitem__ __add__ __mul__ __rmul__ __contains__ __iadd__ __imul__ __new__ __reversed__ __sizeof__ clear copy append insert extend pop remove index count reverse sort __class_getitem__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __len__ __getitem__ __setitem__ __delitem__ __add__ __mul__ __rmul__ __contains__ __iadd__ __imul__ __reversed__ __sizeof__ clear copy append insert extend pop remove index count reverse sort __class_getitem__ __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __len__ __getitem__ __setitem__ __delitem__ __add__ __mul__ __rmul__ __contains__ __iadd__ __imul__ __reversed__ __sizeof__ clear copy append insert extend pop remove index count reverse sort __class_getitem__ __doc__",
  },
  dict: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __or__ __ror__ __ior__ __len__ __getitem__ __setitem__ __delitem__ __contains__ __new__ __sizeof__ get setdefault pop popitem keys items values update fromkeys clear copy __reversed__ __class_getitem__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __or__ __ror__ __ior__ __len__ __getitem__ __setitem__ __delitem__ __contains__ __sizeof__ get setdefault pop popitem keys items values update fromkeys clear copy __reversed__ __class_getitem__ __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __or__ __ror__ __ior__ __len__ __getitem__ __setitem__ __delitem__ __contains__ __sizeof__ get setdefault pop popitem keys items values update fromkeys clear copy __reversed__ __class_getitem__ __doc__",
  },
  set: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __isub__ __iand__ __ixor__ __ior__ __len__ __contains__ __new__ add clear copy discard difference difference_update intersection intersection_update isdisjoint issubset issuperset pop __reduce__ remove __sizeof__ symmetric_difference symmetric_difference_update union update __class_getitem__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __isub__ __iand__ __ixor__ __ior__ __len__ __contains__ add clear copy discard difference difference_update intersection intersection_update isdisjoint issubset issuperset pop __reduce__ remove __sizeof__ symmetric_difference symmetric_difference_update union update __class_getitem__ __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __init__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __isub__ __iand__ __ixor__ __ior__ __len__ __contains__ add clear copy discard difference difference_update intersection intersection_update isdisjoint issubset issuperset pop __reduce__ remove __sizeof__ symmetric_difference symmetric_difference_update union update __class_getitem__ __doc__",
  },
  frozenset: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __len__ __contains__ __new__ copy difference intersection isdisjoint issubset issuperset __reduce__ __sizeof__ symmetric_difference union __class_getitem__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __len__ __contains__ copy difference intersection isdisjoint issubset issuperset __reduce__ __sizeof__ symmetric_difference union __class_getitem__ __doc__",
    "3.12.15":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __len__ __contains__ copy difference intersection isdisjoint issubset issuperset __reduce__ __sizeof__ symmetric_difference union __class_getitem__ __doc__",
  },
  range: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __bool__ __len__ __getitem__ __contains__ __new__ __reversed__ __reduce__ count index start stop step __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __bool__ __len__ __getitem__ __contains__ __reversed__ __reduce__ count index start stop step __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __bool__ __len__ __getitem__ __contains__ __reversed__ __reduce__ count index start stop step __doc__",
  },
  slice: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __new__ indices __reduce__ start stop step __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ indices __reduce__ start stop step __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ indices __reduce__ __class_getitem__ start stop step __doc__",
  },
  enumerate: {
    "3.8": "__getattribute__ __iter__ __next__ __new__ __reduce__ __class_getitem__ __doc__",
    "3.10": "__new__ __getattribute__ __iter__ __next__ __reduce__ __class_getitem__ __doc__",
    "3.14": "__new__ __iter__ __next__ __reduce__ __class_getitem__ __doc__",
  },
  zip: {
    "3.8": "__getattribute__ __iter__ __next__ __new__ __reduce__ __doc__",
    "3.10": "__new__ __getattribute__ __iter__ __next__ __reduce__ __setstate__ __doc__",
    "3.14": "__new__ __iter__ __next__ __reduce__ __setstate__ __doc__",
  },
  map: {
    "3.8": "__getattribute__ __iter__ __next__ __new__ __reduce__ __doc__",
    "3.10": "__new__ __getattribute__ __iter__ __next__ __reduce__ __doc__",
    "3.14": "__new__ __iter__ __next__ __reduce__ __setstate__ __doc__",
  },
  filter: {
    "3.8": "__getattribute__ __iter__ __next__ __new__ __reduce__ __doc__",
    "3.10": "__new__ __getattribute__ __iter__ __next__ __reduce__ __doc__",
    "3.14": "__new__ __iter__ __next__ __reduce__ __doc__",
  },
  reversed: {
    "3.8": "__getattribute__ __iter__ __next__ __new__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.10": "__new__ __getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.14": "__new__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  complex: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __mod__ __rmod__ __divmod__ __rdivmod__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __int__ __float__ __floordiv__ __rfloordiv__ __truediv__ __rtruediv__ __new__ conjugate __getnewargs__ __format__ real imag __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __truediv__ __rtruediv__ conjugate __complex__ __getnewargs__ __format__ real imag __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __pow__ __rpow__ __neg__ __pos__ __abs__ __bool__ __truediv__ __rtruediv__ from_number conjugate __complex__ __getnewargs__ __format__ real imag __doc__",
  },
  memoryview: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __len__ __getitem__ __setitem__ __delitem__ __new__ release tobytes hex tolist cast toreadonly __enter__ __exit__ obj nbytes readonly itemsize format ndim shape strides suboffsets c_contiguous f_contiguous contiguous __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __buffer__ __release_buffer__ __len__ __getitem__ __setitem__ __delitem__ release tobytes hex tolist cast toreadonly _from_flags __enter__ __exit__ obj nbytes readonly itemsize format ndim shape strides suboffsets c_contiguous f_contiguous contiguous __doc__",
    "3.14":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __buffer__ __release_buffer__ __len__ __getitem__ __setitem__ __delitem__ release tobytes hex tolist cast toreadonly _from_flags count index __enter__ __exit__ __class_getitem__ obj nbytes readonly itemsize format ndim shape strides suboffsets c_contiguous f_contiguous contiguous __doc__",
  },
  function: {
    "3.8":
      "__repr__ __call__ __get__ __new__ __closure__ __doc__ __globals__ __module__ __code__ __defaults__ __kwdefaults__ __annotations__ __dict__ __name__ __qualname__",
    "3.10":
      "__new__ __repr__ __call__ __get__ __closure__ __doc__ __globals__ __module__ __builtins__ __code__ __defaults__ __kwdefaults__ __annotations__ __annotate__ __dict__ __name__ __qualname__ __type_params__",
    "3.14.8":
      "__new__ __repr__ __call__ __get__ __closure__ __globals__ __builtins__ __code__ __defaults__ __kwdefaults__ __annotations__ __annotate__ __dict__ __doc__ __module__ __name__ __qualname__ __type_params__",
  },
  method: {
    "3.8":
      "__repr__ __hash__ __call__ __getattribute__ __setattr__ __delattr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __get__ __new__ __reduce__ __func__ __self__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __call__ __getattribute__ __setattr__ __delattr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __get__ __reduce__ __func__ __self__ __doc__",
    "3.11":
      "__new__ __repr__ __hash__ __call__ __getattribute__ __setattr__ __delattr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __reduce__ __func__ __self__ __doc__",
    "3.12.15":
      "__new__ __repr__ __hash__ __call__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __get__ __reduce__ __func__ __self__ __doc__",
  },
  builtin_function_or_method: {
    "3.8":
      "__repr__ __hash__ __call__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __reduce__ __module__ __doc__ __name__ __qualname__ __self__ __text_signature__",
    "3.12.15":
      "__repr__ __hash__ __call__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __reduce__ __module__ __doc__ __name__ __qualname__ __self__ __text_signature__",
  },
  method_descriptor: {
    "3.8":
      "__repr__ __call__ __getattribute__ __get__ __reduce__ __objclass__ __name__ __doc__ __qualname__ __text_signature__",
    "3.12.15":
      "__repr__ __call__ __get__ __reduce__ __objclass__ __name__ __doc__ __qualname__ __text_signature__",
  },
  classmethod_descriptor: {
    "3.8":
      "__repr__ __call__ __getattribute__ __get__ __reduce__ __objclass__ __name__ __doc__ __qualname__ __text_signature__",
    "3.11.17":
      "__repr__ __call__ __getattribute__ __get__ __objclass__ __name__ __doc__ __qualname__ __text_signature__",
    "3.12.15": "__repr__ __call__ __get__ __objclass__ __name__ __doc__ __qualname__ __text_signature__",
  },
  wrapper_descriptor: {
    "3.8":
      "__repr__ __call__ __getattribute__ __get__ __reduce__ __objclass__ __name__ __doc__ __qualname__ __text_signature__",
    "3.12.15":
      "__repr__ __call__ __get__ __reduce__ __objclass__ __name__ __doc__ __qualname__ __text_signature__",
  },
  "method-wrapper": {
    "3.8":
      "__repr__ __hash__ __call__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __reduce__ __self__ __objclass__ __name__ __qualname__ __doc__ __text_signature__",
    "3.12.15":
      "__repr__ __hash__ __call__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __reduce__ __self__ __objclass__ __name__ __qualname__ __doc__ __text_signature__",
  },
  member_descriptor: {
    "3.8":
      "__repr__ __getattribute__ __get__ __set__ __delete__ __reduce__ __objclass__ __name__ __doc__ __qualname__",
    "3.12.15": "__repr__ __get__ __set__ __delete__ __reduce__ __objclass__ __name__ __doc__ __qualname__",
  },
  getset_descriptor: {
    "3.8": "__repr__ __getattribute__ __get__ __set__ __delete__ __objclass__ __name__ __doc__ __qualname__",
    "3.12.15": "__repr__ __get__ __set__ __delete__ __objclass__ __name__ __doc__ __qualname__",
  },
  mappingproxy: {
    "3.8":
      "__repr__ __str__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __or__ __ror__ __ior__ __len__ __getitem__ __contains__ __new__ get keys values items copy __class_getitem__ __reversed__ __doc__ __hash__",
    "3.10":
      "__new__ __repr__ __str__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __or__ __ror__ __ior__ __len__ __getitem__ __contains__ get keys values items copy __class_getitem__ __reversed__ __doc__ __hash__",
    "3.12":
      "__new__ __repr__ __hash__ __str__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __or__ __ror__ __ior__ __len__ __getitem__ __contains__ get keys values items copy __class_getitem__ __reversed__ __doc__",
    "3.12.15":
      "__new__ __repr__ __hash__ __str__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __or__ __ror__ __ior__ __len__ __getitem__ __contains__ get keys values items copy __class_getitem__ __reversed__ __doc__",
  },
  code: {
    "3.8":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __new__ __sizeof__ replace co_argcount co_posonlyargcount co_kwonlyargcount co_nlocals co_stacksize co_flags co_code co_consts co_names co_varnames co_freevars co_cellvars co_filename co_name co_firstlineno co_lnotab __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __sizeof__ co_lines replace co_argcount co_posonlyargcount co_kwonlyargcount co_nlocals co_stacksize co_flags co_code co_consts co_names co_varnames co_freevars co_cellvars co_filename co_name co_firstlineno co_linetable co_lnotab __doc__",
    "3.11":
      "__new__ __repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __sizeof__ co_lines co_positions replace _varname_from_oparg co_argcount co_posonlyargcount co_kwonlyargcount co_stacksize co_flags co_nlocals co_consts co_names co_filename co_name co_qualname co_firstlineno co_linetable co_exceptiontable co_lnotab _co_code_adaptive co_varnames co_cellvars co_freevars co_code __doc__",
    "3.12.15":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __sizeof__ co_lines co_branches co_positions replace _varname_from_oparg __replace__ co_argcount co_posonlyargcount co_kwonlyargcount co_stacksize co_flags co_nlocals co_consts co_names co_filename co_name co_qualname co_firstlineno co_linetable co_exceptiontable co_lnotab _co_code_adaptive co_varnames co_cellvars co_freevars co_code __doc__",
    "3.15":
      "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __sizeof__ co_lines co_branches co_positions replace _varname_from_oparg __replace__ co_argcount co_posonlyargcount co_kwonlyargcount co_stacksize co_flags co_nlocals co_consts co_names co_filename co_name co_qualname co_firstlineno co_linetable co_exceptiontable _co_code_adaptive co_varnames co_cellvars co_freevars co_code __doc__",
  },
  cell: {
    "3.8":
      "__repr__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __new__ cell_contents __doc__ __hash__",
    "3.10":
      "__new__ __repr__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ cell_contents __doc__ __hash__",
    "3.12.15": "__new__ __repr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ cell_contents __doc__ __hash__",
  },
  module: {
    "3.8": "__repr__ __getattribute__ __setattr__ __delattr__ __init__ __new__ __dir__ __dict__ __doc__",
    "3.10":
      "__new__ __repr__ __getattribute__ __setattr__ __delattr__ __init__ __dir__ __dict__ __annotations__ __doc__",
    "3.12.15":
      "__new__ __repr__ __getattribute__ __init__ __dir__ __dict__ __annotations__ __annotate__ __doc__",
  },
  SimpleNamespace: {
    "3.8":
      "__repr__ __getattribute__ __setattr__ __delattr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __init__ __new__ __reduce__ __dict__ __doc__ __hash__",
    "3.10":
      "__new__ __repr__ __getattribute__ __setattr__ __delattr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __init__ __reduce__ __dict__ __doc__ __hash__",
    "3.12.15":
      "__new__ __repr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __init__ __reduce__ __replace__ __dict__ __doc__ __hash__",
  },
  generator: {
    "3.8":
      "__repr__ __getattribute__ __iter__ __next__ __del__ send throw close gi_frame gi_running gi_code __name__ __qualname__ gi_yieldfrom __doc__",
    "3.10":
      "__repr__ __getattribute__ __iter__ __next__ __del__ send throw close gi_frame gi_code __name__ __qualname__ gi_yieldfrom gi_running __doc__",
    "3.11":
      "__repr__ __getattribute__ __iter__ __next__ __del__ send throw close __sizeof__ gi_code __name__ __qualname__ gi_yieldfrom gi_running gi_frame gi_suspended __doc__",
    "3.12":
      "__repr__ __getattribute__ __iter__ __next__ __del__ send throw close __sizeof__ __name__ __qualname__ gi_yieldfrom gi_running gi_frame gi_suspended gi_code __doc__",
    "3.12.15":
      "__repr__ __iter__ __next__ __del__ send throw close __sizeof__ __class_getitem__ __name__ __qualname__ gi_yieldfrom gi_running gi_frame gi_suspended gi_code gi_state __doc__",
  },
  traceback: {
    "3.8": "__getattribute__ __new__ __dir__ tb_frame tb_lasti tb_lineno tb_next __doc__",
    "3.10": "__new__ __getattribute__ __dir__ tb_frame tb_lasti tb_lineno tb_next __doc__",
    "3.11.17": "__new__ __getattribute__ __dir__ tb_frame tb_lasti tb_next tb_lineno __doc__",
    "3.12": "__new__ __getattribute__ __dir__ tb_frame tb_lasti tb_lineno tb_next __doc__",
    "3.12.15": "__new__ __dir__ tb_frame tb_lasti tb_next tb_lineno __doc__",
  },
  coroutine: {
    "3.8":
      "__repr__ __getattribute__ __del__ __await__ send throw close cr_frame cr_running cr_code cr_origin __name__ __qualname__ cr_await __doc__",
    "3.10":
      "__repr__ __getattribute__ __del__ __await__ send throw close cr_frame cr_code cr_origin __name__ __qualname__ cr_await cr_running __doc__",
    "3.11":
      "__repr__ __getattribute__ __del__ __await__ send throw close __sizeof__ cr_code cr_origin __name__ __qualname__ cr_await cr_running cr_frame cr_suspended __doc__",
    "3.12":
      "__repr__ __getattribute__ __del__ __await__ send throw close __sizeof__ cr_origin __name__ __qualname__ cr_await cr_running cr_frame cr_code cr_suspended __doc__",
    "3.12.15":
      "__repr__ __del__ __await__ send throw close __sizeof__ __class_getitem__ cr_origin __name__ __qualname__ cr_await cr_running cr_frame cr_code cr_suspended cr_state __doc__",
  },
  async_generator: {
    "3.8":
      "__repr__ __getattribute__ __del__ __aiter__ __anext__ asend athrow aclose __class_getitem__ ag_frame ag_running ag_code __name__ __qualname__ ag_await __doc__",
    "3.11":
      "__repr__ __getattribute__ __del__ __aiter__ __anext__ asend athrow aclose __sizeof__ __class_getitem__ ag_running ag_code __name__ __qualname__ ag_await ag_frame __doc__",
    "3.12":
      "__repr__ __getattribute__ __del__ __aiter__ __anext__ asend athrow aclose __sizeof__ __class_getitem__ ag_running __name__ __qualname__ ag_await ag_frame ag_code ag_suspended __doc__",
    "3.12.15":
      "__repr__ __del__ __aiter__ __anext__ asend athrow aclose __sizeof__ __class_getitem__ ag_running __name__ __qualname__ ag_await ag_frame ag_code ag_suspended ag_state __doc__",
  },
  frame: {
    "3.8":
      "__repr__ __getattribute__ __setattr__ __delattr__ clear __sizeof__ f_back f_code f_builtins f_globals f_lasti f_trace_lines f_trace_opcodes f_locals f_lineno f_trace __doc__",
    "3.10":
      "__repr__ __getattribute__ __setattr__ __delattr__ clear __sizeof__ f_back f_code f_builtins f_globals f_trace_lines f_trace_opcodes f_locals f_lineno f_trace f_lasti __doc__",
    "3.11":
      "__repr__ __getattribute__ __setattr__ __delattr__ clear __sizeof__ f_trace_lines f_trace_opcodes f_back f_locals f_lineno f_trace f_lasti f_globals f_builtins f_code __doc__",
    "3.12":
      "__repr__ __getattribute__ __setattr__ __delattr__ clear __sizeof__ f_trace_lines f_back f_locals f_lineno f_trace f_lasti f_globals f_builtins f_code f_trace_opcodes __doc__",
    "3.12.15":
      "__repr__ clear __sizeof__ f_trace_lines f_back f_locals f_lineno f_trace f_lasti f_globals f_builtins f_code f_trace_opcodes f_generator __doc__",
  },
  NoneType: {
    "3.8": "__repr__ __bool__ __new__ __doc__",
    "3.10": "__new__ __repr__ __hash__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __bool__ __doc__",
  },
  NotImplementedType: {
    "3.8": "__repr__ __bool__ __new__ __reduce__ __doc__",
    "3.10": "__new__ __repr__ __bool__ __reduce__ __doc__",
  },
  ellipsis: {
    "3.8": "__repr__ __getattribute__ __new__ __reduce__ __doc__",
    "3.10": "__new__ __repr__ __getattribute__ __reduce__ __doc__",
    "3.12.15": "__new__ __repr__ __reduce__ __doc__",
  },
  dict_keys: {
    "3.8":
      "__repr__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __len__ __contains__ isdisjoint __reversed__ mapping __doc__ __hash__",
    "3.12.15":
      "__repr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __len__ __contains__ isdisjoint __reversed__ mapping __doc__ __hash__",
  },
  dict_values: {
    "3.8": "__repr__ __getattribute__ __iter__ __len__ __reversed__ mapping __doc__",
    "3.12.15": "__repr__ __iter__ __len__ __reversed__ mapping __doc__",
  },
  dict_items: {
    "3.8":
      "__repr__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __len__ __contains__ isdisjoint __reversed__ mapping __doc__ __hash__",
    "3.12.15":
      "__repr__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __sub__ __rsub__ __and__ __rand__ __xor__ __rxor__ __or__ __ror__ __len__ __contains__ isdisjoint __reversed__ mapping __doc__ __hash__",
  },
  list_reverseiterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  callable_iterator: {
    "3.8": "__getattribute__ __iter__ __next__ __reduce__ __doc__",
    "3.12.15": "__iter__ __next__ __reduce__ __doc__",
  },
  coroutine_wrapper: {
    "3.8": "__getattribute__ __iter__ __next__ send throw close __doc__",
    "3.12.15": "__iter__ __next__ send throw close __doc__",
  },
  async_generator_asend: {
    "3.8": "__getattribute__ __iter__ __next__ __await__ send throw close __doc__",
    "3.12.15": "__iter__ __next__ __del__ __await__ send throw close __doc__",
  },
  async_generator_athrow: {
    "3.8": "__getattribute__ __iter__ __next__ __await__ send throw close __doc__",
    "3.12.15": "__iter__ __next__ __del__ __await__ send throw close __doc__",
  },
  tuple_iterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  list_iterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  bytes_iterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  str_iterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  range_iterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  set_iterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __doc__",
  },
  dict_keyiterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __doc__",
  },
  dict_valueiterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __doc__",
  },
  dict_itemiterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __doc__",
  },
  iterator: {
    "3.8": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  dict_reversekeyiterator: { "3.8": "__iter__ __next__ __length_hint__ __reduce__ __doc__" },
  dict_reversevalueiterator: { "3.8": "__iter__ __next__ __length_hint__ __reduce__ __doc__" },
  dict_reverseitemiterator: { "3.8": "__iter__ __next__ __length_hint__ __reduce__ __doc__" },
  _abc_data: { "3.8": "__new__ __doc__ __module__" },
  version_info: {
    "3.8":
      "__repr__ __reduce__ __replace__ major minor micro releaselevel serial __doc__ n_sequence_fields n_fields n_unnamed_fields __match_args__",
  },
  partial: {
    "3.8":
      "__repr__ __call__ __getattribute__ __setattr__ __delattr__ __new__ __reduce__ __setstate__ __class_getitem__ func args keywords __dict__ __doc__",
    "3.10":
      "__new__ __repr__ __call__ __getattribute__ __setattr__ __delattr__ __get__ __reduce__ __setstate__ __class_getitem__ func args keywords __vectorcalloffset__ __dict__ __doc__ __module__",
  },
  attrgetter: {
    "3.8": "__repr__ __call__ __getattribute__ __new__ __reduce__ __doc__",
    "3.10":
      "__new__ __repr__ __call__ __getattribute__ __reduce__ __vectorcalloffset__ __text_signature__ __doc__ __module__",
  },
  itemgetter: {
    "3.8": "__repr__ __call__ __getattribute__ __new__ __reduce__ __doc__",
    "3.10":
      "__new__ __repr__ __call__ __getattribute__ __reduce__ __vectorcalloffset__ __text_signature__ __doc__ __module__",
  },
  methodcaller: {
    "3.8": "__repr__ __call__ __getattribute__ __new__ __reduce__ __doc__",
    "3.10":
      "__new__ __repr__ __call__ __getattribute__ __reduce__ __vectorcalloffset__ __text_signature__ __doc__ __module__",
  },
  BaseException: {
    "3.8":
      "__repr__ __str__ __getattribute__ __setattr__ __delattr__ __init__ __new__ __reduce__ __setstate__ with_traceback __suppress_context__ __dict__ args __traceback__ __context__ __cause__ __doc__",
    "3.10":
      "__new__ __repr__ __str__ __getattribute__ __setattr__ __delattr__ __init__ __reduce__ __setstate__ with_traceback add_note __suppress_context__ __dict__ args __traceback__ __context__ __cause__ __doc__",
    "3.12.15":
      "__new__ __repr__ __str__ __getattribute__ __init__ __reduce__ __setstate__ with_traceback add_note __suppress_context__ __dict__ args __traceback__ __context__ __cause__ __doc__",
    "3.14":
      "__new__ __repr__ __str__ __init__ __reduce__ __setstate__ with_traceback add_note __suppress_context__ __dict__ args __traceback__ __context__ __cause__ __doc__",
  },
  Exception: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  TypeError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  StopAsyncIteration: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  StopIteration: { "3.8": "__init__ value __doc__" },
  GeneratorExit: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  SystemExit: { "3.8": "__init__ code __doc__" },
  KeyboardInterrupt: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  ImportError: { "3.8": "__repr__ __str__ __init__ __reduce__ msg name path name_from __doc__" },
  ModuleNotFoundError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  OSError: {
    "3.8": "__str__ __init__ __new__ __reduce__ errno strerror filename filename2 characters_written __doc__",
    "3.10":
      "__new__ __str__ __init__ __reduce__ errno strerror filename filename2 characters_written __doc__",
  },
  EOFError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  RuntimeError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  RecursionError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  NotImplementedError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  NameError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__str__ __init__ name __doc__",
    "3.14": "__init__ name __doc__",
  },
  UnboundLocalError: { "3.8": "__init__ __new__ __doc__", "3.10": "__init__ __doc__", "3.14": "__doc__" },
  AttributeError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__str__ __init__ __getstate__ __reduce__ name obj __doc__",
    "3.14": "__init__ __getstate__ __reduce__ name obj __doc__",
  },
  SyntaxError: {
    "3.8":
      "__str__ __init__ msg filename lineno offset text end_lineno end_offset print_file_and_line _metadata __doc__",
  },
  IndentationError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  TabError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  LookupError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  IndexError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  KeyError: { "3.8": "__str__ __init__ __doc__", "3.14": "__str__ __doc__" },
  ValueError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  UnicodeError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  UnicodeEncodeError: {
    "3.8": "__str__ __init__ __new__ encoding object start end reason __doc__",
    "3.10": "__new__ __str__ __init__ encoding object start end reason __doc__",
  },
  UnicodeDecodeError: {
    "3.8": "__str__ __init__ __new__ encoding object start end reason __doc__",
    "3.10": "__new__ __str__ __init__ encoding object start end reason __doc__",
  },
  UnicodeTranslateError: {
    "3.8": "__str__ __init__ __new__ encoding object start end reason __doc__",
    "3.10": "__new__ __str__ __init__ encoding object start end reason __doc__",
  },
  AssertionError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  ArithmeticError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  FloatingPointError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  OverflowError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  ZeroDivisionError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  SystemError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  ReferenceError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  MemoryError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  BufferError: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  Warning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  UserWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  DeprecationWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  PendingDeprecationWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  SyntaxWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  RuntimeWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  FutureWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  ImportWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  UnicodeWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  BytesWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  ResourceWarning: {
    "3.8": "__init__ __new__ __doc__",
    "3.10": "__new__ __init__ __doc__",
    "3.14": "__new__ __doc__",
  },
  ConnectionError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  BlockingIOError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  BrokenPipeError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  ChildProcessError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  ConnectionAbortedError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  ConnectionRefusedError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  ConnectionResetError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  FileExistsError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  FileNotFoundError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  IsADirectoryError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  NotADirectoryError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  InterruptedError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  PermissionError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  ProcessLookupError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  TimeoutError: { "3.8": "__init__ __doc__", "3.14": "__doc__" },
  ReferenceType: {
    "3.8":
      "__repr__ __hash__ __call__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __init__ __new__ __class_getitem__ __callback__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __call__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __init__ __class_getitem__ __callback__ __doc__",
  },
  GenericAlias: {
    "3.9":
      "__repr__ __hash__ __call__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __getitem__ __new__ __mro_entries__ __instancecheck__ __subclasscheck__ __reduce__ __dir__ __origin__ __args__ __parameters__ __doc__",
    "3.10":
      "__new__ __repr__ __hash__ __call__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __iter__ __or__ __ror__ __getitem__ __mro_entries__ __instancecheck__ __subclasscheck__ __reduce__ __dir__ __origin__ __args__ __unpacked__ __parameters__ __typing_unpacked_tuple_args__ __doc__",
  },
  UnionType: {
    "3.10":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __or__ __ror__ __getitem__ __instancecheck__ __subclasscheck__ __args__ __parameters__ __doc__",
    "3.11":
      "__repr__ __hash__ __getattribute__ __lt__ __le__ __eq__ __ne__ __gt__ __ge__ __or__ __ror__ __getitem__ __mro_entries__ __class_getitem__ __args__ __name__ __qualname__ __origin__ __parameters__ __doc__",
  },
  anext_awaitable: {
    "3.10": "__getattribute__ __iter__ __next__ __await__ send throw close __doc__",
    "3.12.15": "__iter__ __next__ __await__ send throw close __doc__",
  },
  memory_iterator: {
    "3.10": "__getattribute__ __iter__ __next__ __doc__",
    "3.12.15": "__iter__ __next__ __doc__",
  },
  EncodingWarning: { "3.10": "__new__ __init__ __doc__", "3.14": "__new__ __doc__" },
  str_ascii_iterator: {
    "3.11": "__getattribute__ __iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
    "3.12.15": "__iter__ __next__ __length_hint__ __reduce__ __setstate__ __doc__",
  },
  _buffer_wrapper: { "3.12": "__release_buffer__ __doc__" },
  _IncompleteInputError: { "3.13": "__init__ __doc__", "3.14": "__doc__" },
  PythonFinalizationError: { "3.13": "__new__ __init__ __doc__", "3.14": "__new__ __doc__" },
  ImportCycleError: { "3.15": "__doc__" },
};
