#include "support.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>

#include "text/escape.hpp"

namespace spar {

fs::path fight_file(const std::string& name) { return fs::path{SPAR_SOURCE_DIR} / "bench/fights" / (name + ".yaml"); }

Scenario bench_fight(const std::string& name, const std::vector<std::string>& sets) {
  RuleLibrary library;
  LoadOptions options;
  for (const std::string& assignment : sets) options.overrides.push_back(parse_override("--set", assignment));
  return build_scenario(read_document(fight_file(name)), options, library);
}

Scenario bench_scenario(const std::string& yaml) {
  RuleLibrary library;
  return build_scenario(parse_document("bench.yaml", yaml), {}, library);
}

const fs::path& scratch_folder() {
  static const struct Scratch {
    fs::path path = fs::temp_directory_path() / fmt::format("spar-bench-{}", getpid());
    ~Scratch() {
      std::error_code ignored;
      fs::remove_all(path, ignored);
    }
  } scratch;
  fs::create_directories(scratch.path);
  return scratch.path;
}

// GNU time takes the measurement, because a child of this process would inherit its peak.
void time_program(benchmark::State& state, const std::vector<std::string>& command, std::int64_t work) {
  const fs::path peak_file = scratch_folder() / "peak";
  std::string line = "env time -f %M -o " + shell_word(peak_file.string()) + " ";
  for (const std::string& word : command) line += shell_word(word) + " ";
  line += ">/dev/null";
  while (state.KeepRunningBatch(work)) {
    // NOLINTNEXTLINE(cert-env33-c,concurrency-mt-unsafe): it measures the real program.
    if (std::system(line.c_str()) != 0) throw std::runtime_error("failed: " + line);
  }
  state.counters["peak_MiB"] = std::stod(read_file(peak_file, kMebibyte)) / 1024;
}

}  // namespace spar
