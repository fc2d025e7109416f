// Runs the benchmarks, then prints the ratios that the project holds itself to.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <array>
#include <map>

#include "text/table.hpp"

namespace {

// The time of `slow` divided by the time of `fast`.
struct Ratio {
  const char* name;
  const char* slow;
  const char* fast;
  const char* target;
};

constexpr auto kRatios = std::to_array<Ratio>({
    {"spar test, against only parsing", "suite/spar-test", "suite/yaml-cpp", "at most 3"},
    {"Standing fights for each bare duel", "fight/bare-duel", "fight/standing", "at least 1.6"},
    {"Duels for each bare duel", "fight/bare-duel", "fight/duel", "at least 0.5"},
    {"Two threads, against one", "threads/1", "threads/2", "at least 1.8"},
    {"10,000 chasers, against 1,000", "crowd/10000", "crowd/1000", "at most 12"},
    {"A seek, against playing the hour through", "trace/seek", "trace/play", "under 0.01"},
});

// Keeps each benchmark's best time, which is the one least disturbed by the rest of the machine.
class RatioReporter : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const double total = run.run_name.time_type.empty() ? run.cpu_accumulated_time : run.real_accumulated_time;
      const double each = total / static_cast<double>(run.iterations);
      double& best = seconds_.emplace(run.run_name.function_name, each).first->second;
      best = std::min(best, each);
    }
  }

  void print_ratios() const {
    spar::TableRows rows{{"Ratio", "Measured", "Target"}};
    for (const Ratio& ratio : kRatios) {
      if (!seconds_.contains(ratio.slow) || !seconds_.contains(ratio.fast)) continue;
      rows.push_back(
          {ratio.name, fmt::format("{:.3g}", seconds_.at(ratio.slow) / seconds_.at(ratio.fast)), ratio.target});
    }
    fmt::print("\n{}", spar::render_table(rows, "lrl"));
  }

 private:
  std::map<std::string, double> seconds_;
};

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_ratios();
}
