# Copy this file to .github/workflows/ in a project that "diorama init" started.
name: Check content

on:
  pull_request:
    paths: ['content/**', 'package.json', 'package-lock.json']

permissions:
  contents: read

jobs:
  check:
    name: Problems and targets
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx --no -- diorama check

  compare:
    name: ${{ matrix.game }}, seeds ${{ matrix.seeds }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        game: [hex-defense, lawn-defense, monster-block]
        seeds: ['1..250', '251..500']
    env:
      GAME: ${{ matrix.game }}
      SEEDS: ${{ matrix.seeds }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Play the same seeds before and after
        # Naming the shell turns on pipefail, so that a run that throws fails the step.
        shell: bash
        run: |
          npx --no -- diorama simulate "$GAME" --bot casual --seeds "$SEEDS" --against base |
            sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
