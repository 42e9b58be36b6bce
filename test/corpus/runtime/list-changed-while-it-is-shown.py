class Clears:
    def __repr__(self):
        items.clear()
        return "clears"
class Adds:
    def __repr__(self):
        items.append(2)
        return "adds"
items = [Clears(), 1]
repr(items)
items = [Adds(), 1]
repr(items)
