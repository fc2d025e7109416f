spar_library(live USES spar_load spar_run)

# spar::spar, the one library that is installed. It shows nothing of the others.
add_library(spar_shared SHARED spar/spar.cpp spar/c_interface.cpp spar/c_lists.cpp)
add_library(spar::spar ALIAS spar_shared)
spar_configure(spar_shared)
spar_expose_headers(spar_shared spar)
set_target_properties(spar_shared PROPERTIES OUTPUT_NAME spar EXPORT_NAME spar VERSION ${PROJECT_VERSION} SOVERSION 0)
target_compile_features(spar_shared INTERFACE cxx_std_17)
target_link_libraries(spar_shared PRIVATE spar_live)
