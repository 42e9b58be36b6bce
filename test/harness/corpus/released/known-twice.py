hex(1)
1 + 1
oct(1)
