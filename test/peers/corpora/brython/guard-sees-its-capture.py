def f(subject):
    match subject:
        case None as value if value is None:
            return "matched"
print(f(None))
