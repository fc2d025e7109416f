#include "season/season_run.hpp"

#include "roster/career_paths.hpp"
#include "season/page_paths.hpp"
#include "season/season_checks.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// A list's items, and a score that may be `none`, have no kind until now.
bool is_met(const Node& wanted, const Value& value) {
  try {
    return is_wanted(wanted, value);
  } catch (const BadValue&) {
    return false;
  }
}

std::string not_there(const std::string& typed, const std::vector<std::string>& known) {
  const std::string closest = closest_name(typed, known);
  return closest.empty() ? "not there" : "not there, unlike " + closest;
}

void fail_step(SeasonRun& run, const SeasonStep& step, Failure failure) {
  failure.time = step.at;
  if (failure.line == 0) failure.line = step.line;
  failure.events_before = static_cast<std::int32_t>(run.visit.log().size());
  run.failures.push_back(std::move(failure));
}

void check_season(SeasonRun& run, const SeasonStep& step) {
  std::vector<Reading> readings = read_career_paths(run.visit.arcade());
  if (std::ranges::any_of(step.checks, [](const SeasonCheck& check) { return check.path.starts_with("page."); }))
    std::ranges::move(read_page_paths(run.visit), std::back_inserter(readings));
  for (const auto& [path, wanted] : step.checks) {
    ++run.checks;
    const auto reading = std::ranges::find(readings, path, &Reading::path);
    if (reading != readings.end() && is_met(*wanted, reading->value)) continue;
    std::vector<std::string> known;
    std::ranges::transform(readings, std::back_inserter(known), &Reading::path);
    fail_step(run, step,
              {.line = wanted->place.line,
               .path = path,
               .expected = wanted->is_scalar() ? wanted->text : to_flow_text(*wanted),
               .actual = reading != readings.end() ? to_text(reading->value) : not_there(path, known)});
  }
}

// False if the element is not there, or if a click on it would go to something else.
bool point_at_target(SeasonRun& run, const SeasonStep& step) {
  Visit& visit = run.visit;
  visit.point_at(step.spot);
  if (step.name.empty()) return true;
  const auto refuse = [&](const std::string& why) {
    fail_step(run, step,
              {.path = step.name, .expected = "something to " + std::string{name_of(step.verb)}, .actual = why});
    return false;
  };
  const Page before = visit.page();
  const Element* const element = before.hud.find(step.name);
  if (element == nullptr) {
    std::vector<std::string> known;
    std::ranges::transform(before.hud.elements, std::back_inserter(known), &Element::id);
    return refuse(not_there(step.name, known));
  }
  const Pixel centre = element->rect.centre();
  const PageControl* const cover = before.control_at(centre);
  const bool is_under_notice =
      cover != nullptr && (cover->id == "notice" || cover->id == "watch") && cover->id != step.name;
  if (centre.y < 0 || centre.y >= visit.state().viewport.y || is_under_notice)
    visit.scroll_by(centre.y - visit.state().viewport.y / 2);

  const Page page = visit.page();
  visit.point_at(page.hud.find(step.name)->rect.centre());
  const PageControl* const control = page.control_at(visit.state().pointer);
  if (step.verb == SeasonVerb::hover || (control != nullptr && control->id == step.name)) return true;
  return refuse(control != nullptr ? "covered by " + control->id : "no button");
}

void run_season_step(SeasonRun& run, const SeasonStep& step) {
  Visit& visit = run.visit;
  visit.set_time(step.at);
  const auto refuse = [&] {
    fail_step(
        run, step,
        {.path = std::string{name_of(step.verb)}, .expected = "done", .actual = "refused: " + visit.state().notice});
  };
  switch (step.verb) {
    case SeasonVerb::click:
    case SeasonVerb::hover:
      if (point_at_target(run, step) && step.verb == SeasonVerb::click && visit.click() == Clicked::refused) refuse();
      break;
    case SeasonVerb::press: visit.back_out(); break;
    case SeasonVerb::scroll: visit.scroll_by(step.spot.y); break;
    case SeasonVerb::resize: visit.resize(step.spot); break;
    case SeasonVerb::expect: check_season(run, step); break;
    case SeasonVerb::snapshot: run.snapshots.push_back({step.name, step.at, step.line, visit.page().hud}); break;
    default:
      if (!visit.perform(step.act)) refuse();
  }
}

}  // namespace

SeasonRun run_season(const Season& season, std::optional<Millis> until) {
  constexpr std::size_t kMostSnapshots = 2000;
  SeasonRun run{Visit{season.roster}};
  run.visit.resize(season.viewport);
  for (const SeasonStep& step : season.script) {
    if (step.at <= until.value_or(kNever)) run_season_step(run, step);
    if (run.snapshots.size() > kMostSnapshots) throw InputError("the season is over the limit of 2,000 snapshots");
  }
  if (until) run.visit.set_time(*until);
  run.snapshots.push_back({.time = run.visit.state().time, .hud = run.visit.page().hud});
  return run;
}

std::string report_failures(const SeasonRun& run, std::string_view file) {
  return report_failures(run.failures, file, [&](std::size_t index) { return run.visit.log()[index]; });
}

}  // namespace spar
