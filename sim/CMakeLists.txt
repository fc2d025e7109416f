# The deterministic part: no I/O, no clock and no third-party library.
spar_library(core)
spar_library(hud USES spar_core)
spar_library(play USES spar_hud)

spar_library(text USES spar_core fmt::fmt PRIVATE PkgConfig::utf8proc)
spar_library(io USES spar_text PRIVATE TBB::tbb)
spar_library(yaml USES spar_io PRIVATE yaml-cpp::yaml-cpp)
spar_library(load USES spar_play spar_yaml PRIVATE nlohmann_json::nlohmann_json)
spar_embed_text(spar_load rules ${CMAKE_CURRENT_SOURCE_DIR}/rules)
spar_library(run USES spar_play spar_io nlohmann_json::nlohmann_json)
spar_library(golden USES spar_load spar_run)
