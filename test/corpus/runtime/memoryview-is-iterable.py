list(memoryview(b'ab'))
type(iter(memoryview(b'ab'))).__name__
