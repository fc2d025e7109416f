// The value of an `expect` step: state paths, each with what it should hold.
#pragma once

#include "load/cast.hpp"
#include "play/scenario.hpp"

namespace spar {

struct ExpectationsCodec {
  const Cast& cast;

  void read(const Node& node, std::vector<Expectation>& expectations, Problems& problems) const;
  static Description describe(const std::vector<Expectation>& expectations);
};

// Matches `10`, `10..20` or `> 0`, with each number read by `parse`.
Pattern number_pattern(std::string_view text, std::int64_t (*parse)(std::string_view));

}  // namespace spar
