#include "page/page.hpp"

#include "page/life.hpp"

namespace spar {
namespace {

constexpr std::int32_t kNoticeHeight = 52;

void add_banner(Sheet& sheet) {
  const Rect banner = sheet.grid({44}, 1).front();
  sheet.add({.id = "banner", .rect = banner, .gradient = translucent(rainbow(), 0xb3)});
  sheet.add_text("banner.title", inset(banner, 6), sheet.roster.title, kLargeFont, ink::kBright, Align::centre);
}

// It stays at the foot of the screen.
void add_notice(Sheet& sheet) {
  const PageState& state = sheet.state;
  if (state.notice.empty()) return;
  const std::int32_t width = std::min(sheet.width, 640);
  const Rect frame{(state.viewport.x - width) / 2, state.viewport.y - kNoticeHeight - 8, width, kNoticeHeight};
  sheet.add_control({.id = "notice",
                     .rect = frame,
                     .value = state.notice,
                     .fill = opaque(0x0b0c18),
                     .outline = ink::kFaint,
                     .rounding = 10,
                     .role = Role::status},
                    ControlKind::cover);
  const std::int32_t room = width - 2 * kPad - (state.watchable ? 76 : 0);
  const std::vector<std::string> lines = wrapped(state.notice, static_cast<std::size_t>(room * 2 / kPlainFont));
  sheet.add_text("notice.line.1", {frame.x + kPad, frame.y + (lines.size() > 1 ? 6 : 16), room, 20}, lines.front());
  if (lines.size() > 1)
    sheet.add_text("notice.line.2", {frame.x + kPad, frame.y + 26, room, 20},
                   joined({lines.begin() + 1, lines.end()}, " "));
  if (state.watchable)
    sheet.add_button("watch", {frame.right() - kPad - 68, frame.y + 10, 68, 32}, "Watch", ControlKind::watch).outline =
        pulse_at(state.time);
}

}  // namespace

Figures figures_of(const Stats& stats) {
  Figures figures{.games = stats.line.games(), .streak = stats.streak, .xp = stats.xp};
  if (!stats.games.empty())
    figures.best =
        std::ranges::max_element(stats.games, {}, [](const auto& game) { return game.second.best; })->second.best;
  return figures;
}

const PageControl* Page::control_at(Pixel spot) const {
  const PageControl* topmost = nullptr;
  for (const PageControl& control : controls) {
    if (control.rect.holds(spot)) topmost = &control;
  }
  return topmost;
}

Page page_of(const Arcade& arcade, const Dashboard& dashboard, const PageState& state) {
  Sheet sheet{arcade, state};
  sheet.add({.id = "page", .rect = {0, 0, state.viewport.x, state.viewport.y}, .fill = ink::kDark});
  add_banner(sheet);
  add_showcase(sheet);
  sheet.add_heading("games", "Pick a game");
  add_game_cards(sheet);
  add_dashboard(sheet, dashboard);
  sheet.page.most_scroll = std::max(sheet.top + state.scroll + kNoticeHeight - state.viewport.y, 0);
  sheet.layer = layer::kToasts;
  add_notice(sheet);
  add_picker(sheet);
  sheet.layer = layer::kModals;
  add_overlay(sheet);
  sheet.layer = layer::kTutorials;
  add_confetti(sheet);
  return std::move(sheet.page);
}

}  // namespace spar
