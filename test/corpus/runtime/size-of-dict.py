print(dict.__basicsize__)
