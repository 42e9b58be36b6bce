1
ascii(1)
2
