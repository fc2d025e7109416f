#include <fmt/format.h>

#include <cmath>

#include "core/base/hash.hpp"
#include "live/live_run.hpp"
#include "live/values.hpp"
#include "run/json.hpp"
#include "spar/c_lists.hpp"

struct spar_sim {  // NOLINT(readability-identifier-naming): the C header names it.
  spar::LiveRun run;
  std::size_t events_given = 0;
  std::string text;
  spar::CList<spar_actor> actors;
  spar::CList<spar_thing> things;
  spar::CList<spar_event> events;
  spar::CList<spar_element> hud;
};

namespace spar {
namespace {

const char*& latest_error() {
  thread_local const char* text = "";
  return text;
}

void keep_error(const char* message) noexcept {
  thread_local std::string kept;
  try {
    kept = message;
    if (kept.ends_with('\n')) kept.pop_back();
    latest_error() = kept.c_str();
  } catch (const std::bad_alloc&) {
    latest_error() = "spar: error: out of memory";
  }
}

// Every function of the interface goes through this, so that no exception leaves it.
template <class Call>
auto or_else(std::invoke_result_t<Call> failure, const Call& call) noexcept {
  try {
    return call();
  } catch (const std::exception& error) {
    keep_error(error.what());
  } catch (...) {
    keep_error("spar: error: an unknown exception");
  }
  return failure;
}

template <class T>
T* given(T* argument, std::string_view name) {
  if (argument == nullptr) throw InputError(fmt::format("`{}` is NULL", name));
  return argument;
}

template <class Row, class... More>
const Row* const* listed(spar_sim& sim, CList<Row> spar_sim::* member, const More&... more) {
  CList<Row>& list = sim.*member;
  list.clear();
  add_rows(list, sim.run.fight().stage(), sim.run.fight().state(), more...);
  return list.pointers();
}

template <class Read>
const char* text_of(spar_sim* sim, const Read& read) {
  return or_else(nullptr, [&] {
    sim->text = read(given(sim, "sim")->run);
    return sim->text.c_str();
  });
}

std::string pointer_step(const LiveFight& fight, int action, int target, double x, double y) {
  constexpr std::array kVerbs{Verb::click, Verb::right_click, Verb::hold, Verb::release, Verb::hover, Verb::move_to};
  if (action < 0 || action >= std::ssize(kVerbs)) throw InputError(fmt::format("{} is no pointer action", action));
  const std::string_view verb = name_of(kVerbs[static_cast<std::size_t>(action)]);
  if (target == SPAR_IN_WORLD) return fmt::format("{}: [{:.3f}, {:.3f}]", verb, x, y);
  if (target == SPAR_ON_SCREEN)
    return fmt::format("{}: {{screen: [{:.0f}, {:.0f}]}}", verb, std::floor(x), std::floor(y));
  if (!fight.state().actors.holds({target})) throw InputError(fmt::format("there is no actor {}", target));
  return fmt::format("{}: {}", verb, yaml_scalar(name_of(fight.stage(), fight.state(), {target})));
}

}  // namespace
}  // namespace spar

using spar::given;
using spar::listed;
using spar::or_else;

spar_sim* spar_open(const char* yaml, const char* options_json) {
  return or_else(nullptr, [&] {
    return new spar_sim{spar::LiveRun{spar::open_scenario(given(yaml, "yaml"), options_json ? options_json : "")}};
  });
}

const char* spar_error() { return spar::latest_error(); }

spar_sim* spar_copy(const spar_sim* sim) {
  return or_else(nullptr, [&] { return new spar_sim{given(sim, "sim")->run, sim->events_given}; });
}

void spar_close(spar_sim* sim) { delete sim; }

int spar_play_until(spar_sim* sim, int64_t milliseconds) {
  const auto time = static_cast<std::int32_t>(std::clamp<std::int64_t>(milliseconds, 0, spar::kLongestRun.raw));
  return or_else(-1, [&] { return given(sim, "sim")->run.play_until({time}) ? 1 : 0; });
}

int64_t spar_time(const spar_sim* sim) {
  return or_else(-1, [&] { return given(sim, "sim")->run.fight().now().raw; });
}

int spar_step(spar_sim* sim, const char* step_yaml) {
  return or_else(-1, [&] {
    given(sim, "sim")->run.take_steps(given(step_yaml, "step_yaml"));
    return 0;
  });
}

int spar_key(spar_sim* sim, const char* key, int is_down) {
  return or_else(-1, [&] {
    given(sim, "sim")->run.set_key(given(key, "key"), is_down != 0);
    return 0;
  });
}

int spar_pointer(spar_sim* sim, int action, int target, double x, double y) {
  return or_else(-1, [&] {
    spar::LiveRun& run = given(sim, "sim")->run;
    run.take_steps(spar::pointer_step(run.fight(), action, target, x, y));
    return 0;
  });
}

const spar_actor* const* spar_actors(spar_sim* sim) {
  return or_else(nullptr, [&] { return listed(*given(sim, "sim"), &spar_sim::actors); });
}

const spar_thing* const* spar_things(spar_sim* sim) {
  return or_else(nullptr, [&] { return listed(*given(sim, "sim"), &spar_sim::things); });
}

const spar_element* const* spar_hud(spar_sim* sim) {
  return or_else(nullptr, [&] { return listed(*given(sim, "sim"), &spar_sim::hud); });
}

const spar_event* const* spar_events(spar_sim* sim) {
  return or_else(nullptr, [&] {
    const std::span all{given(sim, "sim")->run.fight().events()};
    const spar_event* const* const list = listed(*sim, &spar_sim::events, all.subspan(sim->events_given));
    sim->events_given = all.size();
    return list;
  });
}

const char* spar_value(spar_sim* sim, const char* path) {
  return spar::text_of(sim, [&](const spar::LiveRun& run) {
    return spar::value_at(run.fight().stage(), run.fight().state(), given(path, "path"));
  });
}

const char* spar_save(spar_sim* sim) {
  return spar::text_of(sim, [](const spar::LiveRun& run) { return run.scenario_text(); });
}

const char* spar_hash(spar_sim* sim) {
  return spar::text_of(sim,
                       [](const spar::LiveRun& run) { return spar::hash_text(hash_of(run.fight().closed_state())); });
}
