error = Exception()
raise error
error.__reduce__()
