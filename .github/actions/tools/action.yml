name: Tools
description: Python, and the cache in which build.py keeps its tools and the compiled solver

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.13"
    - uses: actions/cache@v5
      with:
        path: ~/.cache/bridgecard
        key: ${{ github.job }}-${{ hashFiles('py/buildtools/**', 'web/package-lock.json') }}
        restore-keys: ${{ github.job }}-
