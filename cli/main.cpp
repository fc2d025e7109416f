#include "commands.hpp"

int main(int argc, char** argv) { return spar::cli::run_program(spar::cli::spar_program(), argc, argv); }
