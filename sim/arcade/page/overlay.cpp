// Choosing who plays a game.
#include <fmt/format.h>

#include "page/life.hpp"

namespace spar {
namespace {

constexpr std::int32_t kOverlayHead = 96;
constexpr std::int32_t kCandidatePitch = 56;
constexpr std::int32_t kOverlayFoot = 56;

void add_candidate(Sheet& sheet, ContenderId contender, const Rect& row) {
  const Lineup& lineup = sheet.state.lineup;
  const Contender& who = sheet.roster.contenders[contender];
  const std::string id = "overlay.pick." + who.name;
  const auto seat = static_cast<std::size_t>(std::ranges::find(lineup.chosen, contender) - lineup.chosen.begin());
  const bool is_chosen = seat < lineup.chosen.size();
  sheet.add_control({.id = id,
                     .rect = row,
                     .fill = sheet.is_hovered(row) ? ink::kRaised : ink::kShade,
                     .rounding = 8,
                     .label = who.label,
                     .gradient = is_chosen ? seat_gradient(seat) : Gradient{}},
                    ControlKind::pick, contender.raw);
  add_face(sheet, id, contender, {row.x + 8, row.y + 8, 34, 34}, sheet.arcade.emoji_of(who.name),
           sheet.is_hovered(row));

  const auto& games = sheet.arcade.stats_of(who.name).games;
  const auto there = games.find(sheet.roster.games[lineup.game].name);
  const Rect words{row.x + 54, row.y + 5, row.width - 54 - 80, 20};
  sheet.add_text(id + ".name", words, who.label);
  sheet.add_text(id + ".best", words.lowered(20),
                 there == games.end() ? "Not played yet"
                                      : fmt::format("Best {}, {}", there->second.best, to_text(there->second.line)),
                 kPlainFont, ink::kSoft);
  sheet.add_text(id + ".ready", {row.right() - 80, row.y, 72, row.height},
                 is_chosen ? fmt::format("P{} ready", seat + 1) : "Waiting", kPlainFont,
                 is_chosen ? ink::kBright : ink::kFaint, Align::right);
}

void add_actions(Sheet& sheet, const Rect& strip) {
  const Lineup& lineup = sheet.state.lineup;
  const std::int32_t pitch = (strip.width + 8) / 3;
  const auto place = [&](std::int32_t index) {
    return Rect{strip.x + pitch * index, strip.y, pitch - 8, strip.height};
  };
  sheet.add_button("overlay.close", place(0), "Close", ControlKind::close);
  if (lineup.players == 2)
    sheet.add_button("overlay.challenge", place(1), "Challenge", ControlKind::challenge).opacity =
        lineup.is_ready() ? 100 : 40;
  Element& start = sheet.add_button("overlay.start", place(2), "Start", ControlKind::start);
  start.opacity = lineup.is_ready() ? 100 : 40;
  start.outline = lineup.is_ready() ? pulse_at(sheet.state.time) : Colour{};
}

}  // namespace

void add_overlay(Sheet& sheet) {
  const Lineup& lineup = sheet.state.lineup;
  if (!lineup.game) return;
  const Pixel viewport = sheet.state.viewport;
  const Game& game = sheet.roster.games[lineup.game];
  const std::int32_t width = std::min(viewport.x - kPageGap, 480);
  const std::int32_t height = kOverlayHead + kCandidatePitch * sheet.roster.contenders.count() + kOverlayFoot;
  const Rect frame{(viewport.x - width) / 2, std::max((viewport.y - height) / 2, 8) - lineup.scroll, width, height};
  sheet.page.most_scroll = std::max(height + 16 - viewport.y, 0);
  sheet.add_control({.id = "overlay.backdrop", .rect = {0, 0, viewport.x, viewport.y}, .fill = {0x000000b3}},
                    ControlKind::close);
  sheet.add_control(
      {.id = "overlay", .rect = frame, .value = game.name, .fill = ink::kPanel, .rounding = 12, .role = Role::dialog},
      ControlKind::cover);

  const Rect inner = inset(frame, kPad);
  sheet.add_text("overlay.title", {inner.x, inner.y, inner.width, 28}, game.emoji + " " + game.label, kLargeFont);
  for (const std::int32_t players : {1, 2}) {
    const Rect rect{inner.x + (players - 1) * (inner.width + 8) / 2, inner.y + 40, (inner.width - 8) / 2, 32};
    Element& button = sheet.add_button("overlay.players." + std::to_string(players), rect, counted(players, "player"),
                                       ControlKind::players, players);
    if (std::cmp_equal(players, lineup.players)) button.gradient = seat_gradient(lineup.players - 1);
  }
  for (const ContenderId id : sheet.roster.contenders.ids())
    add_candidate(sheet, id,
                  {inner.x, frame.y + kOverlayHead + kCandidatePitch * id.raw, inner.width, kCandidatePitch - 6});
  add_actions(sheet, {inner.x, inner.bottom() - 36, inner.width, 36});
}

}  // namespace spar
