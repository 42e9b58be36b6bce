# From 3.13, the message for a wrong object reads the name of a class that is not there.
print(super.__new__(super).__get__(1))
