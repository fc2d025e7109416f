name: @name@

# A branch is tested through its pull request, so that nothing runs twice.
on:
  push:
    branches: [@branch@]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

@job@      - name: Check the scenarios
        working-directory: @folder@
        run: @spar@ test --markdown "$GITHUB_STEP_SUMMARY" --html spar-results/report.html --junit spar-results/junit.xml
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: spar-results
          path: @results@
