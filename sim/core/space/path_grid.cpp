#include "core/space/path_grid.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace spar {
namespace {

std::int64_t cells_before(Length length, Length cell) {
  return (length.raw >= 0 ? length.raw : length.raw - cell.raw + 1) / cell.raw;
}

Vec centre_of_cell_at(Vec spot, Length cell) {
  return {cell * cells_before(spot.x, cell) + cell / 2, cell * cells_before(spot.y, cell) + cell / 2};
}

// An A* search over the cells of one rectangle, whose outermost cells count as blocked.
class CellSearch {
 public:
  CellSearch(Length cell, const Box& area)
      : cell_(cell),
        first_(centre_of_cell_at(area.low, cell)),
        columns_(cells_before(area.high.x - first_.x, cell) + 2),
        rows_(cells_before(area.high.y - first_.y, cell) + 2) {}

  [[nodiscard]] bool is_too_large() const { return columns_ * rows_ > kMostCells; }

  // Each solid has been widened to hold the centres of the cells that it blocks.
  void lay_out(std::span<const Obstacle> solids) {
    cells_.resize(static_cast<std::size_t>(columns_ * rows_));
    const auto first_after = [&](Length edge) { return std::max<std::int64_t>(cells_before(edge, cell_) + 1, 0); };
    for (const Obstacle& solid : solids) {
      const Box box{solid.box.low - first_, solid.box.high - first_};
      for (std::int64_t row = first_after(box.low.y); row < rows_ && cell_ * row < box.high.y; ++row) {
        for (std::int64_t column = first_after(box.low.x); column < columns_ && cell_ * column < box.high.x; ++column)
          at(row * columns_ + column).is_closed = true;
      }
    }
  }

  std::vector<Vec> path(Vec from, Vec to) {
    const std::int64_t start = index_at(from);
    goal_ = index_at(to);
    reach(start, -1, 0);
    while (!frontier_.empty()) {
      std::ranges::pop_heap(frontier_, std::greater{});
      const std::int64_t index = std::get<2>(frontier_.back());
      frontier_.pop_back();
      if (index == goal_) return way_back_from(index);
      if (!std::exchange(at(index).is_closed, true) || index == start) look_around(index);
    }
    return {};
  }

 private:
  static constexpr std::int64_t kMostCells = 250'000;
  static constexpr std::int32_t kStraight = 10;
  static constexpr std::int32_t kDiagonal = 14;

  struct Cell {
    std::int32_t cost = INT32_MAX;
    std::int32_t parent = -1;
    bool is_closed = false;
  };

  Cell& at(std::int64_t index) { return cells_[static_cast<std::size_t>(index)]; }

  [[nodiscard]] std::int64_t index_at(Vec centre) const {
    return cells_before(centre.y - first_.y, cell_) * columns_ + cells_before(centre.x - first_.x, cell_);
  }

  // The estimate overrates a diagonal, as that of a common library does. So a path takes its diagonals first.
  void reach(std::int64_t index, std::int64_t parent, std::int32_t cost) {
    at(index).cost = cost;
    at(index).parent = static_cast<std::int32_t>(parent);
    const std::int64_t across = std::abs(index % columns_ - goal_ % columns_);
    const std::int64_t down = std::abs(index / columns_ - goal_ / columns_);
    frontier_.emplace_back(cost + std::min(across, down) * kDiagonal + std::max(across, down) * kStraight, ++reached_,
                           index);
    std::ranges::push_heap(frontier_, std::greater{});
  }

  void look_around(std::int64_t index) {
    for (const Facing side : {Facing::up, Facing::right, Facing::down, Facing::left, Facing::up_left,
                              Facing::down_right, Facing::up_right, Facing::down_left}) {
      const Pixel way = whole_pixels(direction_of(side));
      const std::int64_t column = index % columns_ + way.x;
      const std::int64_t row = index / columns_ + way.y;
      if (column <= 0 || row <= 0 || column >= columns_ - 1 || row >= rows_ - 1) continue;
      const std::int64_t next = row * columns_ + column;
      const std::int32_t cost = at(index).cost + (way.x != 0 && way.y != 0 ? kDiagonal : kStraight);
      // NOLINTNEXTLINE(readability-suspicious-call-argument): this cell is the parent of the next.
      if (!at(next).is_closed && cost < at(next).cost) reach(next, index, cost);
    }
  }

  std::vector<Vec> way_back_from(std::int64_t index) {
    std::vector<Vec> way;
    for (; index >= 0; index = at(index).parent)
      way.push_back(clamped_to_floor(first_ + Vec{cell_ * (index % columns_), cell_ * (index / columns_)}));
    std::ranges::reverse(way);
    return way;
  }

  Length cell_;
  Vec first_;
  std::int64_t columns_;
  std::int64_t rows_;
  std::int64_t goal_ = 0;
  std::int64_t reached_ = 0;
  std::vector<Cell> cells_;
  std::vector<std::tuple<std::int64_t, std::int64_t, std::int64_t>> frontier_;  // Estimate, order, cell.
};

// The body that meets a solid exactly when its centre's cell is blocked.
Vec body_of_cell(const GridRules& rules) { return Vec{rules.cell, rules.cell} + rules.padding + rules.padding; }

}  // namespace

bool PathGrid::sees(Vec from, Vec to) const {
  if (plan_.is_open_floor()) return true;
  const Terrain terrain{plan_, doors_, {rules_.margin * 2, rules_.margin * 2}, solids_};
  const Vec aside = scaled_to({from.y - to.y, to.x - from.x}, rules_.clearance);
  return terrain.is_clear(from, to) && terrain.is_clear(from + aside, to + aside) &&
         terrain.is_clear(from - aside, to - aside);
}

Vec PathGrid::free_cell_near(Vec spot) const {
  constexpr std::int64_t kMostRings = 8;
  const Terrain terrain{plan_, doors_, body_of_cell(rules_), solids_};
  const Vec own = centre_of_cell_at(spot, rules_.cell);
  std::optional<Vec> best;
  for (std::int64_t ring = 0; ring <= kMostRings && !best; ++ring) {
    for (std::int64_t row = -ring; row <= ring; ++row) {
      for (std::int64_t column = -ring; column <= ring; column += std::abs(row) == ring ? 1 : 2 * ring) {
        const Vec centre = own + Vec{rules_.cell * column, rules_.cell * row};
        if ((!best || farness(centre - spot) < farness(*best - spot)) && !terrain.blocks(centre)) best = centre;
      }
    }
  }
  return clamped_to_floor(best.value_or(spot));
}

std::vector<Vec> PathGrid::cells_between(Vec from, Vec to, const Box& area) const {
  constexpr std::int64_t kCellsAround = 12;
  const Box searched = area.widened_for(Vec{rules_.cell * 2 * kCellsAround, rules_.cell * 2 * kCellsAround});
  CellSearch search{rules_.cell, searched};
  if (search.is_too_large() || !searched.encloses(from) || !searched.encloses(to)) return {};
  std::vector<Obstacle> solids;
  Terrain{plan_, doors_, body_of_cell(rules_), solids_}.gather(searched, solids);
  search.lay_out(solids);
  return search.path(centre_of_cell_at(from, rules_.cell), centre_of_cell_at(to, rules_.cell));
}

std::vector<Vec> PathGrid::straightened(std::span<const Vec> path) const {
  std::vector<Vec> kept;
  for (std::size_t next = 0; next < path.size();) {
    const Vec from = kept.empty() ? path.front() : kept.back();
    std::size_t furthest = path.size() - 1;
    while (furthest > next && !sees(from, path[furthest])) --furthest;
    kept.push_back(path[furthest]);
    next = furthest + 1;
  }
  return kept;
}

}  // namespace spar
