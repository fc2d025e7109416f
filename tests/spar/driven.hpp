// A simulation of the C interface that closes itself.
#pragma once

#include <memory>

#include "spar/spar.h"
#include "support/scenes.hpp"

namespace spar {

class Driven {
 public:
  explicit Driven(spar_sim* sim) : sim_(sim, spar_close) {
    if (sim == nullptr) throw std::runtime_error(spar_error());
  }
  explicit Driven(const std::string& yaml, const char* options = nullptr) : Driven(spar_open(yaml.c_str(), options)) {}

  operator spar_sim*() const { return sim_.get(); }  // NOLINT(google-explicit-constructor): it stands for one.

  [[nodiscard]] std::string value(const char* path) const { return or_error(spar_value(*this, path)); }
  [[nodiscard]] std::string saved() const { return or_error(spar_save(*this)); }
  [[nodiscard]] std::string hash() const { return or_error(spar_hash(*this)); }
  // Empty if it is taken.
  [[nodiscard]] std::string refusal(const std::string& step) const {
    return spar_step(*this, step.c_str()) == 0 ? "" : spar_error();
  }
  void take(const std::string& step) const { EXPECT_EQ(refusal(step), "") << step; }

 private:
  static std::string or_error(const char* text) { return text != nullptr ? text : spar_error(); }

  std::unique_ptr<spar_sim, decltype(&spar_close)> sim_;
};

template <class Row>
std::vector<Row> rows_of(const Row* const* list) {
  std::vector<Row> rows;
  for (; *list != nullptr; ++list) rows.push_back(**list);
  return rows;
}

// A jab lands for 10 after 300 ms, and can be thrown every 500 ms.
constexpr const char* kJabAtADummy = "player: {mode: jab}\nnpcs: {dummy: {pos: [24, 0], passive: true}}\n";

}  // namespace spar
