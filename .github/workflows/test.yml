name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      # The runner comes with Chrome and Firefox.
      - run: sudo apt-get update && sudo apt-get install --yes poppler-utils webkit2gtk-driver xvfb xauth
      - run: .ci/run
