# Only compiled here, so that it is linted; the test `installed` links it.
add_library(spar_consumer OBJECT ../consumer/duel.cpp)
spar_configure(spar_consumer)
target_link_libraries(spar_consumer PRIVATE spar::spar)
