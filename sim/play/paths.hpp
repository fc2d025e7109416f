// The state paths: the one list behind `expect`, `--json`, the schema and the viewer's inspector.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hud/model.hpp"
#include "play/scenario.hpp"
#include "play/subjects.hpp"

namespace spar {

// A state, with its HUD computed on first use.
class StateView {
 public:
  StateView(const Stage& played_on, const State& shown) : stage(played_on), state(shown) {}

  [[nodiscard]] const Hud& hud() const;

  const Stage& stage;
  const State& state;

 private:
  mutable std::optional<Hud> hud_;
};

SPAR_ENUM(PathType, number, duration, boolean, text, colour, word, mode, point, hearts, items, rect, health, stat);

struct StatePath {
  std::string_view path;  // With `*` for the subject's id.
  PathType type;
  Value (*read)(const StateView& view, std::int32_t subject);  // Null for a stat.
  std::span<const std::string_view> words{};                   // What a `word` can be.

  [[nodiscard]] Subject subject() const;
};

std::span<const StatePath> state_paths();
const StatePath* find_state_path(std::string_view path);

// `npcs.*.hp` and the guard's id give `npcs.guard.hp`.
std::string spell_path(const Stage& stage, const Expectation& expectation);
// `none` for someone who has not joined the fight.
Value read_path(const StateView& view, const Expectation& expectation);

inline Value health_value(const Rules& rules, Health health) {
  return {.kind = ValueKind::number, .number = health, .places = rules.decimals};
}

struct Reading {
  std::string path;
  Value value;
};

// Every path that the state has, grouped by subject.
std::vector<Reading> read_all_paths(const StateView& view);

}  // namespace spar
