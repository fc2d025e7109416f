# The deterministic part: no I/O, no clock and no third-party library.
spar_library(core)
spar_library(hud USES spar_core)
spar_library(play USES spar_hud)

spar_library(text USES spar_core fmt::fmt PRIVATE PkgConfig::utf8proc)
spar_library(io USES spar_text PRIVATE TBB::tbb PkgConfig::xxhash PkgConfig::zstd)
spar_library(yaml USES spar_io PRIVATE yaml-cpp::yaml-cpp)
spar_library(load USES spar_play spar_yaml PRIVATE nlohmann_json::nlohmann_json)
spar_embed_text(spar_load rules ${CMAKE_CURRENT_SOURCE_DIR}/rules)
spar_library(run USES spar_play spar_io nlohmann_json::nlohmann_json)
spar_library(balance USES spar_load)
# A fused multiply-add rounds differently, and only some processors have one.
target_compile_options(spar_balance PUBLIC -ffp-contract=off)
spar_library(report USES spar_balance spar_run)
spar_embed_text(spar_report assets ${CMAKE_CURRENT_SOURCE_DIR}/report/assets)
spar_library(trace USES spar_load spar_run)
spar_library(replay USES spar_trace)
spar_library(golden USES spar_report spar_trace)
