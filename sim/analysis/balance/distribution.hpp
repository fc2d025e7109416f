// The samples of one metric, in integers, so that any split of the fights merges to the same bits.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/base/fields.hpp"

namespace spar {

__extension__ using Int128 = __int128;

// A sum that cannot overflow.
struct WideSum {
  std::int64_t high = 0;
  std::uint64_t low = 0;
  SPAR_FIELDS(WideSum, high, low);

  [[nodiscard]] Int128 value() const { return Int128{high} << 64U | low; }

  void add(Int128 amount) {
    Int128 sum = 0;
    __builtin_add_overflow(value(), amount, &sum);  // Only a forged file can wrap it.
    high = static_cast<std::int64_t>(sum >> 64U);
    low = static_cast<std::uint64_t>(sum);
  }
};

struct Moments {
  std::int64_t count = 0;
  WideSum sum;
  WideSum squares;
  SPAR_FIELDS(Moments, count, sum, squares);

  void add(std::int64_t value) {
    ++count;
    sum.add(value);
    squares.add(Int128{value} * value);
  }

  void merge(const Moments& other);
};

// A value, and the first fight that had it.
struct Sample {
  std::int64_t value = 0;
  std::int64_t fight = -1;
  SPAR_FIELDS(Sample, value, fight);
};

struct Bin {
  std::int64_t count = 0;
  Sample first;
  SPAR_FIELDS(Bin, count, first);

  void add(std::int64_t more, Sample sample) {
    if (count == 0 || sample.fight < first.fight) first = sample;
    count += more;
  }
};

// Values below 65,536 have a bin each. Larger ones share a bin with those within 1 part in 32,768.
struct Distribution {
  Moments moments;
  Sample min;
  Sample max;
  std::vector<std::vector<Bin>> pages;  // Made as they are needed.
  SPAR_FIELDS(Distribution, moments, min, max, pages);

  static constexpr std::size_t kPageSize = 256;

  void add(Sample sample) {
    moments.add(sample.value);
    widen(sample);
    bin_for(sample.value).add(1, sample);
  }

  void merge(const Distribution& other);

  // The first fight in the bin that holds the sample of this rank, from 1 for the smallest.
  [[nodiscard]] Sample at_rank(std::int64_t rank) const;

 private:
  void widen(Sample sample) {
    const bool is_first = min.fight < 0;
    if (is_first || sample.value < min.value || (sample.value == min.value && sample.fight < min.fight)) min = sample;
    if (is_first || sample.value > max.value || (sample.value == max.value && sample.fight < max.fight)) max = sample;
  }

  Bin& bin_for(std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    const auto dropped = static_cast<std::size_t>(std::bit_width(bits >> 16U));
    const std::size_t index = (dropped << 15U) + static_cast<std::size_t>(bits >> dropped);
    const std::size_t page = index / kPageSize;
    if (page >= pages.size() || pages[page].size() != kPageSize) [[unlikely]]
      make_page(page);
    return pages[page][index % kPageSize];
  }

  void make_page(std::size_t page);
};

}  // namespace spar
