// What someone has typed to be plotted: a state path, or a formula or a condition made of state paths.
#pragma once

#include "play/paths.hpp"

namespace spar {

class Probe {
 public:
  // `last` has everyone who ever joins. Throws BadValue.
  Probe(const Stage& stage, const State& last, std::string_view typed);

  [[nodiscard]] bool is_condition() const;
  // The values of the paths in it, and what they come to. A number is `none` while someone it names has yet to join.
  [[nodiscard]] std::vector<Value> inputs_in(const StateView& view) const;
  [[nodiscard]] Value value_of(const std::vector<Value>& inputs) const;

 private:
  struct Input {
    Expectation path;
    std::int32_t half = -1;  // Of a point.
    bool is_word = false;
  };

  std::vector<Input> inputs_;
  std::optional<Expression> formula_;
  std::vector<std::string> words_;  // A formula knows each by its place.
};

}  // namespace spar
