#include "golden/hud_changes.hpp"

#include <fmt/format.h>

#include "golden/parsed.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

const Section& section_named(const ParsedGolden& golden, std::string_view heading) {
  static const Section absent;
  const auto place = golden.snapshots.places.find(heading);
  return place != golden.snapshots.places.end() ? golden.snapshots.rows[place->second].second : absent;
}

}  // namespace

std::vector<HudChange> hud_changes(std::string_view expected, std::string_view actual,
                                   const std::vector<Mismatch>& mismatches, const std::vector<Snapshot>& snapshots) {
  constexpr std::size_t kMostHuds = 3;
  const ParsedGolden before = parse_golden(expected);
  const ParsedGolden after = parse_golden(actual);
  std::vector<HudChange> changes;
  for (const Mismatch& mismatch : mismatches) {
    const auto snapshot = std::ranges::find(snapshots, mismatch.snapshot, &Snapshot::heading);
    if (snapshot == snapshots.end() || changes.size() == kMostHuds) continue;
    std::string lines;
    for_each_pair(section_named(before, mismatch.snapshot).elements, section_named(after, mismatch.snapshot).elements,
                  [&](std::string_view id, const std::string_view* was, const std::string_view* is) {
                    if (was != nullptr && is != nullptr && *was == *is) return;
                    if (was != nullptr) lines += printable(fmt::format("- {} {}", id, *was)) + "\n";
                    if (is != nullptr) lines += printable(fmt::format("+ {} {}", id, *is)) + "\n";
                  });
    if (!lines.empty())
      changes.push_back(
          {mismatch.snapshot + " at " + format_time(mismatch.time), mismatch.expected, snapshot->hud, lines});
  }
  return changes;
}

HudChange hud_at_failure(const Scenario& scenario, const Failure& failure) {
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight));
  std::optional<Hud> seen;
  play_until(fight, scenario.script, failure.time, [&](const Step& step, const State& state) {
    if (step.at == failure.time && step.line <= failure.line) seen = hud_of(scenario.stage, state);
  });
  const Hud hud = seen ? *seen : hud_of(scenario.stage, fight.state);
  return {format_time(failure.time) + ", when it failed", std::nullopt, hud, render_hud(hud)};
}

}  // namespace spar
