# Set the repository variable SPAR_GIT_URL to the address that you clone spar from.
name: spar
on: [push, pull_request]

jobs:
  scenarios:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - name: Fetch spar
        run: git clone --depth 1 "$SPAR_GIT_URL" /opt/spar
        env:
          SPAR_GIT_URL: ${{ vars.SPAR_GIT_URL }}
      - name: Build spar and check the scenarios
        run: /opt/spar/scripts/run test --junit spar-results/junit.xml
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: spar-results
          path: spar-results
