#pragma once

#include <vector>

#include "core/base/random.hpp"

namespace spar {

// A seeded source of choices. Take one per statement: compilers evaluate arguments in different orders.
class Chooser {
 public:
  explicit Chooser(std::uint64_t seed, std::uint64_t stream = 0) : dice_(dice_for(seed, stream)) {}

  int between(int low, int high) { return dice_.roll({0}, Purpose::spread, count_++).between(low, high); }
  bool one_in(int count) { return between(1, count) == 1; }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(between(0, static_cast<int>(count) - 1)); }

  template <class T = std::string>
  T pick(const std::vector<T>& choices) {
    return choices[below(choices.size())];
  }

 private:
  Dice dice_;
  std::uint64_t count_ = 0;
};

}  // namespace spar
