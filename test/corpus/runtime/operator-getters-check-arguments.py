import operator
operator.attrgetter(1)
operator.attrgetter()
operator.itemgetter(1, k=2)
operator.methodcaller()
operator.methodcaller(1)
operator.length_hint([], "a")
