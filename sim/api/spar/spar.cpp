#include "spar/spar.hpp"

#include "core/base/hash.hpp"
#include "live/values.hpp"
#include "load/loader.hpp"
#include "play/playback.hpp"
#include "play/waits.hpp"
#include "run/json.hpp"
#include "run/reasons.hpp"

namespace spar {
namespace {

template <class Read>
std::shared_ptr<const Scenario> loaded(const Read& read, const SimulationOptions& given) {
  try {
    LoadOptions options{.seed = given.seed};
    if (!given.rules.empty()) options.rules = given.rules;
    for (const std::string& assignment : given.set) options.overrides.push_back(parse_override("set", assignment));
    RuleLibrary library;
    return std::make_shared<const Scenario>(build_scenario(read(), options, library));
  } catch (const InputError& error) {
    throw Error(error.what());
  }
}

Scenario as_fight(Scenario scenario, std::uint64_t number) {
  scenario.fight = number;
  if (!has_waits(scenario.script)) return scenario;
  TimedScript timed = timed_script(scenario, number);
  scenario.script = std::move(timed.script);
  scenario.ends = timed.ends;
  return scenario;
}

}  // namespace

struct Simulation::Parts {
  explicit Parts(std::shared_ptr<const Scenario> played)
      : scenario(std::move(played)),
        fight(start_fight(scenario->stage, opening_state(scenario->stage, scenario->fight), &events)) {}
  Parts(const Parts& other)
      : scenario(other.scenario),
        number(other.number),
        events(other.events),
        fight(start_fight(scenario->stage, other.fight.state, &events)) {}
  Parts& operator=(const Parts&) = delete;
  ~Parts() = default;

  std::shared_ptr<const Scenario> scenario;
  std::uint64_t number = scenario->fight;
  Events events;
  Fight fight;
};

Simulation Simulation::from_file(const std::string& path, const SimulationOptions& options) {
  return Simulation{std::make_unique<Parts>(loaded([&] { return read_document(path); }, options))};
}

Simulation Simulation::from_text(const std::string& yaml, const SimulationOptions& options) {
  return Simulation{std::make_unique<Parts>(loaded([&] { return parse_document("scenario", yaml); }, options))};
}

Simulation::Simulation(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Simulation::Simulation(const Simulation& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(const Simulation& other) {
  if (this != &other) parts_ = std::make_unique<Parts>(*other.parts_);
  return *this;
}

void Simulation::restart(std::uint64_t fight) {
  if (has_waits(parts_->scenario->script))
    parts_ = std::make_unique<Parts>(std::make_shared<const Scenario>(as_fight(*parts_->scenario, fight)));
  parts_->number = fight;
  parts_->events.clear();
  parts_->fight.resume(opening_state(parts_->scenario->stage, fight));
}

bool Simulation::play_until(std::int64_t milliseconds) {
  return play_run(parts_->fight, *parts_->scenario,
                  {static_cast<std::int32_t>(std::clamp<std::int64_t>(milliseconds, -1, kNever.raw))});
}

void Simulation::play() { play_until(kNever.raw); }

std::string Simulation::value(const std::string& path) const {
  try {
    return value_at(parts_->fight.stage, parts_->fight.state, path);
  } catch (const InputError& error) {
    throw Error(error.what());
  }
}

std::string Simulation::state_json() const { return dump(spar::state_json(parts_->fight.stage, parts_->fight.state)); }

std::string Simulation::events_json() const {
  const Fight& fight = parts_->fight;
  Json events = spar::events_json(fight.stage, fight.state, parts_->events);
  for (const auto& [index, why] : why_each_missed(as_fight(*parts_->scenario, parts_->number), parts_->events))
    events[index]["why"] = to_text(fight.stage, fight.state, why);
  return dump(events);
}

std::string Simulation::hash() const { return hash_text(hash_of(parts_->fight.state)); }

}  // namespace spar
