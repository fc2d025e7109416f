#include "core/space/crowd.hpp"

#include <bit>

namespace spar {

void Crowd::clear(std::int32_t actors) {
  const auto count = static_cast<std::size_t>(actors);
  first_.assign(std::bit_ceil(count * 4), {});
  members_.resize(count);
  row_stride_ = (std::int64_t{1} << (std::bit_width(first_.size()) / 2)) + 1;
  sway_ = {};
}

void Crowd::add(ActorId id, Vec pos, Vec sway) {
  members_[id] = {whole_pixels(pos), std::exchange(first_[bucket_of(cell_of(pos.x), cell_of(pos.y))], id)};
  sway_ = {std::max(sway_.x, sway.x), std::max(sway_.y, sway.y)};
}

}  // namespace spar
