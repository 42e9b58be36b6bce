class Says:
    def __init__(self, truth): self.truth = truth
    def __bool__(self):
        print("asked", self.truth)
        return self.truth
    def __repr__(self): return "Says"
yes, no = Says(True), Says(False)
(no and 1) or 2
(yes or 1) and 2
(yes or 1) or 2
(no and 1) and 2
(1 and (no and 1)) or 2
((no and 1) or yes) and 3
(0 or no) and 3
