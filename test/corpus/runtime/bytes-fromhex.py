class B(bytes):
    def __new__(cls, value):
        print(value)
        return super().__new__(cls, value)
print(bytes.fromhex(" 61\tfF00 "), bytes.fromhex(""), type(B.fromhex("62")))
bytes.fromhex()
