"""A coverage-guided fuzzer for every reader: `python3 build.py fuzz`. Not part of the wheel."""
