#include "page/life.hpp"

#include "core/base/random.hpp"

namespace spar {
namespace {

constexpr Millis kCountUp = 800_ms;
constexpr Millis kPop = 250_ms;
constexpr Millis kCelebration = 2500_ms;
constexpr Millis kActiveAfterMatch = 1500_ms;

std::int32_t wave(Millis time, Millis period, std::int32_t height) {
  return whole_pixels(on_circle(pixels(height), time.raw % period.raw, period.raw).y);
}

struct Bearing {
  std::string mood;
  Pixel shift;
  std::int32_t scale = 100;
  std::string emote;
};

Bearing dancing(Dance dance, Millis time) {
  Bearing bearing{.mood = std::string{name_of(dance)}, .emote = "🎉"};
  if (dance == Dance::jump) bearing.shift.y = -std::abs(wave(time, 700_ms, 14));
  if (dance == Dance::sway) bearing.shift.x = wave(time, 600_ms, 10);
  if (dance == Dance::swell) bearing.scale = 115 + wave(time, 800_ms, 15);
  if (dance == Dance::shake) bearing.shift.x = wave(time, 120_ms, 4);
  return bearing;
}

// In about half of all stretches of six seconds, it does something for a second.
Bearing idling(const Sheet& sheet, ContenderId contender) {
  constexpr Millis kStretch = 6000_ms;
  constexpr std::array kPastimes{std::pair{"waving", "👋"}, std::pair{"dozing", "💤"}, std::pair{"humming", "🎵"}};
  const Millis time = sheet.state.time;
  const Dice dice = dice_for(sheet.roster.seed, static_cast<std::uint64_t>(time.raw / kStretch.raw));
  const auto pastime = static_cast<std::size_t>(dice.roll({contender.raw}, Purpose::pick, 0).between(0, 5));
  const Millis since =
      Millis{time.raw % kStretch.raw} - dice.roll({contender.raw}, Purpose::pick, 1).between({500_ms, 5000_ms});
  const Pixel shift{0, wave(time + 700_ms * contender.raw, 3000_ms, 3)};
  if (pastime >= kPastimes.size() || since < 0_ms || since >= 1000_ms) return {"floating", shift};
  return {kPastimes[pastime].first, shift, 100, kPastimes[pastime].second};
}

Bearing bearing_of(const Sheet& sheet, ContenderId contender, const Rect& frame, bool is_hovered) {
  const PageState& state = sheet.state;
  if (is_celebrating(state, contender))
    return dancing(sheet.roster.contenders[contender].dance, state.time - state.cards[contender].celebrates_from);
  if (std::ranges::count(state.lineup.chosen, contender) > 0 ||
      state.time < state.cards[contender].played_at + kActiveAfterMatch)
    return {"bouncing", {0, -std::abs(wave(state.time, 800_ms, frame.height / 8))}};
  if (!is_hovered) return idling(sheet, contender);
  const Vec way = point(state.pointer.x - frame.centre().x, state.pointer.y - frame.centre().y);
  return {"looking-" + std::string{name_of(facing_along(way, Facing::down))},
          whole_pixels(scaled_to(way, pixels(frame.height / 12))), 112};
}

}  // namespace

std::int32_t progress_since(Millis now, Millis began, Millis length) {
  return std::clamp(now - began, 0_ms, length).raw * 100 / length.raw;
}

bool is_celebrating(const PageState& state, ContenderId contender) {
  return state.time < state.cards[contender].celebrates_from + kCelebration;
}

void add_face(Sheet& sheet, const std::string& id, ContenderId contender, const Rect& frame, const std::string& emoji,
              bool is_hovered) {
  const Bearing bearing = bearing_of(sheet, contender, frame, is_hovered);
  sheet.add({.id = id + ".face",
             .rect = {frame.x + bearing.shift.x, frame.y + bearing.shift.y, frame.width, frame.height},
             .value = bearing.mood,
             .icon = emoji,
             .scale = bearing.scale});
  const std::int32_t side = frame.width * 2 / 5;
  if (!bearing.emote.empty())
    sheet.add({.id = id + ".emote",
               .rect = {frame.right() - side / 2, frame.y - side / 3, side, side},
               .icon = bearing.emote});
}

Figures figures_now(const Sheet& sheet, ContenderId contender) {
  const CardMemory& card = sheet.state.cards[contender];
  const std::int32_t progress = progress_since(sheet.state.time, card.played_at, kCountUp);
  Figures figures = figures_of(sheet.arcade.stats_of(sheet.roster.contenders[contender].name));
  for (const auto figure : {&Figures::games, &Figures::best, &Figures::streak, &Figures::xp})
    figures.*figure = card.before.*figure + (figures.*figure - card.before.*figure) * progress / 100;
  return figures;
}

Colour pulse_at(Millis time) {
  return {(ink::kGold.rgba & ~0xffU) | static_cast<std::uint32_t>(160 + wave(time, 1200_ms, 95))};
}

void add_bubble(Sheet& sheet, const std::string& id, const Rect& rect, const std::vector<std::string>& lines,
                Millis since) {
  const std::int32_t progress = progress_since(sheet.state.time, since, kPop);
  const std::int32_t height = rect.height * (50 + progress / 2) / 100;
  sheet.add({.id = id + ".tail",
             .rect = {rect.x - 8, rect.centre().y - 2, 6, 6},
             .fill = ink::kBright,
             .opacity = progress,
             .rounding = 3});
  sheet.add({.id = id,
             .rect = {rect.x, rect.centre().y - height / 2, rect.width * (50 + progress / 2) / 100, height},
             .value = joined(lines, " "),
             .fill = ink::kBright,
             .opacity = progress,
             .rounding = 10});
  const auto count = static_cast<std::int32_t>(lines.size());
  for (std::int32_t index = 0; index < count && progress == 100; ++index) {
    sheet.add_text(id + ".line." + std::to_string(index + 1),
                   {rect.x + 8, rect.centre().y + (2 * index - count) * 9, rect.width - 16, 18},
                   lines[static_cast<std::size_t>(index)], kPlainFont, ink::kDark);
  }
}

void add_confetti(Sheet& sheet) {
  constexpr std::int32_t kPieces = 40;
  const PageState& state = sheet.state;
  const Millis began = std::ranges::max(state.cards, {}, &CardMemory::celebrates_from).celebrates_from;
  if (state.time >= began + kCelebration) return;
  const Dice dice = dice_for(sheet.roster.seed, sheet.arcade.career().matches.size());
  const Gradient colours = rainbow();
  for (std::int32_t piece = 0; piece < kPieces; ++piece) {
    const auto draw = [&](std::uint64_t count, std::int32_t low, std::int32_t high) {
      return dice.roll({piece}, Purpose::spread, count).between(low, high);
    };
    const Millis falling = state.time - began - Millis{draw(0, 0, 700)};
    const std::int32_t down = std::max(falling.raw, 0) * state.viewport.y / draw(1, 1200, 1800);
    if (falling < 0_ms || down + 12 > state.viewport.y) continue;
    sheet.add({.id = "confetti." + std::to_string(piece + 1),
               .rect = {draw(2, 16, state.viewport.x - 28) + wave(falling, 900_ms, 14), down, 8,
                        7 + wave(falling, 400_ms, 5)},
               .fill = colours[static_cast<std::size_t>(piece) % colours.size()]});
  }
}

}  // namespace spar
