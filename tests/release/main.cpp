// Usage: spar-differences BEFORE AFTER SUITE SCRATCH COUNT
// Plays the scenarios in SUITE, and COUNT random ones that it writes to SCRATCH, with two commands that run spar.
// It lists each that they play differently before it has met a corrected rule, and exits with 1 if there is any.
#include <fmt/format.h>

#include <iostream>
#include <map>

#include "golden/suite.hpp"
#include "io/parallel.hpp"
#include "load/file_kind.hpp"
#include "release/corrections.hpp"
#include "release/differences.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

// What a run prints, or its error as a string.
Json played_by(const std::string& command, const fs::path& file, const fs::path& output) {
  const std::string line = fmt::format("{0} run {1} --json >{2} 2>{2}.errors", command, shell_word(file.string()),
                                       shell_word(output.string()));
  const int status = std::system(line.c_str());  // NOLINT(cert-env33-c,concurrency-mt-unsafe): it compares commands.
  if (WEXITSTATUS(status) > 1) return read_file(output.string() + ".errors", kLargestTypedFile);
  return Json::parse(read_file(output, 1024 * kMebibyte));
}

// All of the shipped game's movement is new, and would hide any other difference.
std::string with_old_movement(std::string yaml) {
  constexpr std::string_view kShipped = "break-escape-shipped";
  const std::size_t place = yaml.find(kShipped);
  if (place != std::string::npos)
    yaml.replace(place, kShipped.size(), Json(source_path("tests/fixtures/v1/shipped.yaml").string()).dump());
  return yaml;
}

// Empty if there is none.
std::string excuse_for(const RunDifference& difference, const fs::path& file, RuleLibrary& library) {
  if (difference.kind == kOnlyOnePlaysIt) return "";
  const Document document = read_document(file);
  if (kind_of(document) != FileKind::scenario) return "not judged: the season " + file.filename().string();
  const std::string correction = correction_met_by(build_scenario(document, {}, library), difference.time);
  return correction.empty() ? "" : "corrected: " + correction;
}

int list_differences(std::span<char*> arguments) {
  if (arguments.size() != 5) throw std::invalid_argument("usage: spar-differences BEFORE AFTER SUITE SCRATCH COUNT");
  const fs::path scratch = arguments[3];
  std::vector<fs::path> files = find_yaml_files(arguments[2]);
  for (std::uint64_t seed = 0; seed < parse_unsigned(arguments[4]); ++seed) {
    files.push_back(scratch / fmt::format("{}.yaml", seed));
    if (!fs::exists(files.back())) write_file(files.back(), with_old_movement(random_scenario(seed)));
  }
  fs::create_directories(scratch);

  std::vector<std::optional<RunDifference>> differences(files.size());
  std::vector<std::uint8_t> was_played(files.size());
  parallel_for(files.size(), available_jobs(), [&](std::size_t index, std::size_t worker) {
    const fs::path output = scratch / fmt::format("output-{}", worker);
    const Json before = played_by(arguments[0], files[index], output);
    was_played[index] = before.is_object() ? 1 : 0;
    differences[index] = first_difference(before, played_by(arguments[1], files[index], output));
  });

  std::map<std::string, int> counts;
  RuleLibrary library;
  int differing = 0;
  for (std::size_t index = 0; const std::optional<RunDifference>& found : differences) {
    const fs::path& file = files[index++];
    if (!found) continue;
    if (const std::string excuse = excuse_for(*found, file, library); !excuse.empty()) {
      ++counts[excuse];
      continue;
    }
    fmt::print("{}: {}\n  before: {}\n  after:  {}\n", file.string(), found->kind, found->before, found->after);
    ++counts[found->kind];
    ++differing;
  }
  for (const auto& [kind, count] : counts) fmt::print("{:6} {}\n", count, kind);
  const auto played = std::ranges::count(was_played, 1);
  fmt::print("{} of {} scenarios differ with no corrected rule to explain it.\n", differing, played);
  return differing == 0 && played > 0 ? 0 : 1;
}

}  // namespace
}  // namespace spar

int main(int count, char** words) try {
  return spar::list_differences(std::span{words, static_cast<std::size_t>(count)}.subspan(1));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
