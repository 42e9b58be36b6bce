memoryview(b'12').tobytes('C')
