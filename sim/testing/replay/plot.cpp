#include "replay/plot.hpp"

namespace spar {
namespace {

bool is_same_value(const Value& first, const Value& second) {
  return first.kind == second.kind && first.number == second.number && first.text == second.text &&
         std::ranges::equal(first.items, second.items, is_same_value);
}

float height_of(const Value& value) {
  return static_cast<float>(static_cast<double>(value.number) / std::pow(10, value.places));
}

}  // namespace

Plot::Plot(const Trace& trace, Probe probe) : trace_(trace), cursor_(trace), probe_(std::move(probe)) {}

std::vector<Value> Plot::inputs_at(Millis time) { return probe_.inputs_in({trace_.scenario.stage, cursor_.at(time)}); }

void Plot::step() {
  is_done_ = true;
  inputs_ = inputs_at(next_);
  if (const Value value = probe_.value_of(inputs_); points_.empty() || !is_same_value(value, value_)) add_point(value);
  next_ = next_change();
  is_done_ = next_ > trace_.ends;
}

// A shield refills and a buff runs down between frames, but only ever one way.
Millis Plot::next_change() {
  const auto has_changed = [&](Millis time) { return !std::ranges::equal(inputs_at(time), inputs_, is_same_value); };
  Millis same = next_;
  Millis changed = std::min(cursor_.frame_after(same), trace_.ends + 1_ms);
  if (changed == same + 1_ms || !has_changed(changed - 1_ms)) return changed;
  if (has_changed(same + 1_ms)) return same + 1_ms;
  while (changed - same > 1_ms) {
    const Millis middle = same + (changed - same) / 2;
    (has_changed(middle) ? changed : same) = middle;
  }
  return changed;
}

void Plot::add_point(const Value& value) {
  PlotPoint point{next_, {NAN, NAN}};
  if (value.kind == ValueKind::number || value.kind == ValueKind::boolean) {
    point.heights[0] = height_of(value);
  } else if (value.items.size() == 2 && value.items.front().kind == ValueKind::number) {
    point.heights = {height_of(value.items.front()), height_of(value.items.back())};
  } else if (const std::string word = to_text(value); word != "none") {
    const auto place = std::ranges::find(words_, word) - words_.begin();
    if (place == std::ssize(words_)) words_.push_back(word);
    point.heights[0] = static_cast<float>(place);
  }
  for (const float height : point.heights) extent_ = {std::fmin(extent_.low, height), std::fmax(extent_.high, height)};
  if (value.kind == ValueKind::boolean && value.number != 0) first_true_ = std::min(first_true_, next_);
  points_.push_back(point);
  value_ = value;
}

Millis Plot::change_from(Millis time, int direction) {
  while (!is_done_ && (direction > 0 ? points_.empty() || points_.back().time <= time : next_ < time)) step();
  if (direction > 0) {
    const auto later = std::ranges::upper_bound(points_, time, {}, &PlotPoint::time);
    return later == points_.end() ? kNever : later->time;
  }
  const auto from = std::ranges::lower_bound(points_, time, {}, &PlotPoint::time);
  return from == points_.begin() ? kNever : from[-1].time;
}

}  // namespace spar
