name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: sudo apt-get update && sudo apt-get install --yes poppler-utils
      - run: .ci/run
