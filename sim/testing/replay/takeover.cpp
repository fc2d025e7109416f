#include "replay/takeover.hpp"

#include "load/origin.hpp"
#include "play/playback.hpp"

namespace spar {

Takeover::Takeover(Recording& from, Millis time)
    : scenario_(from.trace.scenario),
      fight_(start_fight(scenario_.stage, from.cursor.at(time), &events_)),
      timeline_(scenario_.stage) {
  const std::span<const Event> past = events_between(from.trace.events, 0_ms, fight_.now());
  events_.assign(past.begin(), past.end());
  timeline_.extend(scenario_.stage, events_, [&](Millis then) -> const State& { return from.cursor.at(then); });
  std::erase_if(scenario_.script, [&](const Step& step) { return step.at > fight_.now(); });
  scenario_.bands.clear();
  scenario_.search_bands.clear();

  const bool has_policy = scenario_.stage.player().controller == Controller::policy;
  if (has_policy && !state().actors[kPlayer].policy.is_dismissed) input({.verb = Verb::control});
  if (state().ui.typing) input({.verb = Verb::focus});
  for (const Key key : state().ui.held) input({.verb = Verb::release, .key = key});
}

void Takeover::input(Step step) {
  if (fight_.now() >= kLongestRun) return;
  step.at = fight_.now() + 1_ms;
  std::vector<Step>& script = scenario_.script;
  // A key that goes down and up within one instant is a press.
  const bool is_tap = step.verb == Verb::release && !script.empty() &&
                      script.back() == Step{.at = step.at, .verb = Verb::hold, .key = step.key};
  if (is_tap) {
    script.back().verb = Verb::press;
  } else {
    script.push_back(std::move(step));
  }
}

void Takeover::set_key(std::string_view name, bool is_down) {
  const auto found = std::ranges::find(kNames<Key>, name);
  if (found == kNames<Key>.end()) return;
  const auto key = static_cast<Key>(found - kNames<Key>.begin());
  const bool was_down = std::erase(held_, key) > 0;
  if (is_down) held_.push_back(key);
  if (is_down != was_down) input({.verb = is_down ? Verb::hold : Verb::release, .key = key});
}

std::string_view Takeover::key_meant(std::string_view place, std::string_view letter) const {
  const Rules& rules = scenario_.stage.rules;
  const Bindings& keys = rules.keys;
  const auto is_among = [](std::string_view name, std::initializer_list<std::vector<Key>> lists) {
    return std::ranges::any_of(lists, [&](const std::vector<Key>& list) {
      return std::ranges::any_of(list, [&](Key key) { return name_of(key) == name; });
    });
  };
  const bool has_job = is_among(letter, {keys.run, keys.interact, keys.cycle_mode, keys.preferences, keys.close,
                                         keys.cycle_layout, keys.slots}) ||
                       std::ranges::any_of(scenario_.stage.players_kit().abilities,
                                           [&](AbilityId id) { return is_among(letter, {rules.abilities[id].keys}); });
  return !has_job && is_among(place, {keys.up, keys.down, keys.left, keys.right}) ? place : letter;
}

void Takeover::hover(const Pointer& pointer) {
  if (std::exchange(hovered_, pointer) != pointer) input({.verb = Verb::hover, .pointer = pointer});
}

void Takeover::press_button(const Pointer& pointer) {
  const bool can_be_held = state().actors[kPlayer].slots.any([&](SlotId slot) {
    return fight_.ability_in(slot).can_be_held() && state().slots[slot].mode == state().actors[kPlayer].modes.mode;
  });
  held_on_ = can_be_held && pointer.at == PointsAt::world ? pointer : Pointer{};
  input({.verb = held_on_ == pointer ? Verb::hold : Verb::click, .pointer = pointer});
}

void Takeover::release_button() {
  if (held_on_ != Pointer{}) input({.verb = Verb::release, .pointer = std::exchange(held_on_, {})});
}

void Takeover::play_for(Millis length) {
  play_until(fight_, scenario_.script, std::min(fight_.now() + length, kLongestRun));
  timeline_.extend(scenario_.stage, events_, [this](Millis /*a frame ago*/) -> const State& { return state(); });
}

Scenario Takeover::result() const {
  Scenario played = scenario_;
  played.ends = std::min(fight_.now() + 1_ms, kLongestRun);
  return closed_by_expect(std::move(played), fight_.state);
}

}  // namespace spar
