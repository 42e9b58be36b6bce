class A: pass
unbound = super(A, None)
