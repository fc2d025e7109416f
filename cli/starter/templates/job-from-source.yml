# The spar that is built. These are written here, because a pull request from a fork gets no variables or secrets.
env:
  SPAR_REPOSITORY: @repository@
  SPAR_COMMIT: @commit@

jobs:
  scenarios:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install Git
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - id: cache
        uses: actions/cache/restore@v4
        with:
          path: ~/spar
          key: spar-debian-12-${{ env.SPAR_COMMIT }}
      - name: Fetch spar
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          git init --quiet ~/spar
          git -C ~/spar fetch --depth 1 "${SPAR_REPOSITORY:?set it in this workflow, to where you clone spar from}" "$SPAR_COMMIT"
          git -C ~/spar checkout --quiet FETCH_HEAD
      - name: Install its packages, and build it unless it is cached
        run: ~/spar/scripts/run --version
      - uses: actions/cache/save@v4
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/spar
          key: spar-debian-12-${{ env.SPAR_COMMIT }}
