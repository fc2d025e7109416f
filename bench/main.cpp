// Runs the benchmarks, then prints the ratios that the project holds itself to. Exits with 1 if one is missed.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <map>

#include "text/table.hpp"

namespace {

enum class Bound : std::uint8_t { at_least, at_most };

// The time of `slow` divided by the time of `fast`.
struct Ratio {
  const char* name;
  const char* slow;
  const char* fast;
  Bound bound;
  double target;
};

constexpr auto kRatios = std::to_array<Ratio>({
    {"Three guards, against version 1", "release/three-guards", "fight/three-guards", Bound::at_least, 3},
    {"The Swordsman, likewise", "release/swordsman", "fight/swordsman", Bound::at_least, 3},
    {"The pack", "release/pack", "fight/pack", Bound::at_least, 4},
    {"The desk", "release/desk", "fight/desk", Bound::at_least, 4},
    {"Fifty rooms", "release/fifty-rooms", "fight/fifty-rooms", Bound::at_least, 100},
    {"The standing fight", "release/standing", "fight/standing", Bound::at_least, 0.9},
    {"The duel", "release/duel", "fight/duel", Bound::at_least, 0.9},
    {"Hits with procs for each bare duel", "fight/bare-duel", "hit/procs", Bound::at_least, 12},
    {"Bare duels for each fight of the party", "fight/party", "fight/bare-duel", Bound::at_most, 1500},
    {"Two threads, against one", "threads/1", "threads/2", Bound::at_least, 1.8},
    {"50 rooms, against 5", "rooms/50", "rooms/5", Bound::at_most, 15},
    {"200 rooms, against 20", "rooms/200", "rooms/20", Bound::at_most, 15},
    {"300 pieces of furniture, against 30", "furniture/300", "furniture/30", Bound::at_most, 15},
    {"10,000 projectiles, against 1,000", "projectiles/10000", "projectiles/1000", Bound::at_most, 15},
    {"10,000 `set` entries, against 1,000", "set/10000", "set/1000", Bound::at_most, 15},
    {"10,000 chasers, against 1,000", "crowd/10000", "crowd/1000", Bound::at_most, 15},
    {"Two armies of 1,000, against 100", "armies/1000", "armies/100", Bound::at_most, 15},
    {"spar test, against only parsing", "suite/spar-test", "suite/yaml-cpp", Bound::at_most, 3},
    {"A seek, against playing the hour through", "trace/seek", "trace/play", Bound::at_most, 0.01},
});

// Keeps each benchmark's best time, which is the one least disturbed by the rest of the machine.
class RatioReporter : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      has_failed_ = has_failed_ || run.error_occurred;
      if (run.run_type != Run::RT_Iteration || run.error_occurred) continue;
      const double total = run.run_name.time_type.empty() ? run.cpu_accumulated_time : run.real_accumulated_time;
      const double each = total / static_cast<double>(run.iterations);
      double& best = seconds_.emplace(run.run_name.function_name, each).first->second;
      best = std::min(best, each);
    }
  }

  // Those whose benchmarks were filtered out are left out. False if one is missed or failed, or none ran.
  [[nodiscard]] bool print_ratios() const {
    spar::TableRows rows{{"Ratio", "Measured", "Target", ""}};
    bool are_all_met = true;
    for (const Ratio& ratio : kRatios) {
      if (!seconds_.contains(ratio.slow) || !seconds_.contains(ratio.fast)) continue;
      const double measured = seconds_.at(ratio.slow) / seconds_.at(ratio.fast);
      const bool is_a_floor = ratio.bound == Bound::at_least;
      const bool is_met = is_a_floor ? measured >= ratio.target : measured <= ratio.target;
      are_all_met = are_all_met && is_met;
      rows.push_back({ratio.name, fmt::format("{:.3g}", measured),
                      fmt::format("at {} {}", is_a_floor ? "least" : "most", ratio.target), is_met ? "" : "MISSED"});
    }
    fmt::print("\n{}", spar::render_table(rows, "lrll"));
    return are_all_met && !has_failed_ && rows.size() > 1;
  }

 private:
  std::map<std::string, double> seconds_;
  bool has_failed_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  return reporter.print_ratios() ? 0 : 1;
}
