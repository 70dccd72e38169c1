"""Where the first release kept the rule language, which is now in `engine/language/`."""
