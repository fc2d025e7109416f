spar: 1
rules: break-escape
fail_under: 90%
