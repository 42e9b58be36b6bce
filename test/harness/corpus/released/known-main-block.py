n = 1
if __name__ == "__main__":
    print(n)
    print(hex(n))
n
