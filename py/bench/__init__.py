"""The benchmarks: `python3 build.py bench [NAME ...]`. Not part of the wheel."""
