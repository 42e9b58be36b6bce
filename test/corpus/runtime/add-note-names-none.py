print(ValueError().add_note(None))
