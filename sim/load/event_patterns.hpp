// The value of an `expect_event` step: one pattern of events, or a list of them.
#pragma once

#include "load/cast.hpp"
#include "play/scenario.hpp"

namespace spar {

struct EventPatternsCodec {
  const Cast& cast;

  void read(const Node& node, std::vector<EventPattern>& patterns, Problems& problems) const;
  [[nodiscard]] Description describe(const std::vector<EventPattern>& patterns) const;
};

}  // namespace spar
