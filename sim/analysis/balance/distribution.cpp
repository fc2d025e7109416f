#include "balance/distribution.hpp"

#include <algorithm>

namespace spar {

void Moments::merge(const Moments& other) {
  count += other.count;
  sum.add(other.sum.value());
  squares.add(other.squares.value());
}

void Distribution::merge(const Distribution& other) {
  if (other.moments.count == 0) return;
  moments.merge(other.moments);
  widen(other.min);
  widen(other.max);
  for (const std::vector<Bin>& page : other.pages) {
    for (const Bin& bin : page) {
      if (bin.count > 0) bin_for(bin.first.value).add(bin.count, bin.first);
    }
  }
}

Sample Distribution::at_rank(std::int64_t rank) const {
  for (const std::vector<Bin>& page : pages) {
    for (const Bin& bin : page) {
      rank -= bin.count;
      if (rank <= 0 && bin.count > 0) return bin.first;
    }
  }
  return max;
}

void Distribution::make_page(std::size_t page) {
  pages.resize(std::max(pages.size(), page + 1));
  pages[page].resize(kPageSize);
}

}  // namespace spar
