#include "load/step_text.hpp"

#include <fmt/format.h>

#include "core/clock/opening.hpp"
#include "load/pointers.hpp"
#include "load/scalars.hpp"
#include "play/paths.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

std::string spell_expectations(const Stage& stage, const Step& step) {
  std::vector<std::string> pairs;
  pairs.reserve(step.expectations.size());
  for (const Expectation& each : step.expectations) {
    const std::string path = spell_path(stage, each);
    pairs.push_back(yaml_scalar(path) + ": " +
                    (each.pattern.kind == ValueKind::list ? each.written : yaml_scalar(each.written)));
  }
  return "{" + joined(pairs, ", ") + "}";
}

std::string spell_event_patterns(const Step& step) {
  std::vector<std::string> patterns;
  for (const EventPattern& each : step.events) {
    patterns.push_back(fmt::format("{{{}{}count: {}}}", each.written, each.written.empty() ? "" : ", ",
                                   yaml_scalar(each.written_count)));
  }
  return patterns.size() == 1 ? patterns.front() : "[" + joined(patterns, ", ") + "]";
}

std::string spell_snapshot(const Step& step) {
  std::vector<std::string> only;
  for (const std::string& part : step.only) only.push_back(yaml_scalar(part));
  return only.empty() ? yaml_scalar(step.name)
                      : fmt::format("{{name: {}, only: [{}]}}", yaml_scalar(step.name), joined(only, ", "));
}

std::string spell_argument(const Stage& stage, const Step& step) {
  const Rules& rules = stage.rules;
  const auto who = [&] { return yaml_scalar(stage.spelt(step.who ? stage.cast[step.who].name : step.newcomer)); };
  switch (step.verb) {
    case Verb::press:
    case Verb::hold:
    case Verb::release:
      return step.pointer.at == PointsAt::nothing ? yaml_scalar(name_of(step.key)) : spell_pointer(stage, step.pointer);
    case Verb::click:
    case Verb::right_click:
    case Verb::hover:
    case Verb::move_to: return spell_pointer(stage, step.pointer);
    case Verb::focus: return step.is_on ? "text" : "none";
    case Verb::control: return step.is_on ? "policy" : "script";
    case Verb::resize: return viewport_size().describe(step.size).value;
    case Verb::use: return step.ability ? yaml_scalar(rules.abilities[step.ability].name) : "punch";
    case Verb::face: return std::string{name_of(step.facing)};
    case Verb::mode: return yaml_scalar(rules.modes[step.mode].name);
    case Verb::place: return fmt::format("{{who: {}, pos: {}}}", who(), position().describe(step.pos).value);
    case Verb::damage:
    case Verb::heal: return fmt::format("{{who: {}, amount: {}}}", who(), to_text(health_value(rules, step.amount)));
    case Verb::give:
    case Verb::take: return yaml_scalar(rules.items[step.item].name);
    case Verb::expect: return spell_expectations(stage, step);
    case Verb::minigame:
      return fmt::format("{{result: {}, takes: {}}}", step.is_on ? "success" : "failure", format_time(step.takes));
    case Verb::reveal:
    case Verb::hide: return who();
    case Verb::game: return step.is_on ? "save" : "reload";
    case Verb::wait_until:
      return (step.condition ? yaml_scalar(step.name) : spell_expectations(stage, step)) +
             ", within: " + format_time(step.takes);
    case Verb::expect_event: return spell_event_patterns(step);
    case Verb::snapshot: return spell_snapshot(step);
    case Verb::enter: break;
  }
  return yaml_scalar(step.name);
}

}  // namespace

std::string spell_step(const Stage& stage, const Step& step) {
  return fmt::format("{{at: {}, {}: {}}}", format_time(step.at - step.waited), name_of(step.verb),
                     spell_argument(stage, step));
}

std::vector<std::string> spell_script(const Scenario& scenario) {
  std::vector<std::string> lines;
  for (const Step& step : scenario.script) lines.push_back(spell_step(scenario.stage, step));
  return lines;
}

Step expecting(const Stage& stage, const State& state) {
  constexpr std::int32_t kFirstFew = 8;
  Step step{.at = state.time, .verb = Verb::expect};
  const auto pin = [&](std::string_view path, std::int32_t subject) {
    const Value value = find_state_path(path)->read({stage, state}, subject);
    step.expectations.push_back(
        {.path = std::string{path}, .subject = subject, .pattern = exactly(value), .written = to_text(value)});
  };
  for (const std::string_view path : {"player.hp", "player.pos", "player.uses"}) pin(path, -1);
  const State opening = opening_state(stage);
  for (const ActorId id : state.npcs()) {
    const Actor& npc = state.actors[id];
    if (stage.cast.holds(id)) {
      const Actor& before = opening.actors[id];
      if (id.raw <= kFirstFew || npc.hp != before.hp) pin("npcs.*.hp", id.raw);
      if (npc.pos != before.pos) pin("npcs.*.pos", id.raw);
      if (npc.hostile != before.hostile) pin("npcs.*.hostile", id.raw);
    } else if (npc.hp != npc.max_hp && find_actor(state, npc.name) == id) {
      pin("npcs.*.hp", id.raw);
      step.expectations.back().subject = -1;
      step.expectations.back().newcomer = npc.name;
    }
  }
  if (state.outcome != Outcome::undecided) pin("outcome", -1);
  return step;
}

}  // namespace spar
