// A card for each game, with what the characters say about it.
#include <fmt/format.h>

#include "page/life.hpp"
#include "roster/standings.hpp"

namespace spar {
namespace {

constexpr std::int32_t kGameHead = 72;
constexpr std::int32_t kSpeakerSize = 32;
constexpr std::int32_t kBubbleInset = kPad + kSpeakerSize + 14;

struct Speech {
  ContenderId speaker;
  std::vector<std::string> lines;

  [[nodiscard]] std::int32_t height() const { return 14 + 18 * static_cast<std::int32_t>(lines.size()); }
};

Table<GameId, std::vector<Speech>> speeches_of(const Sheet& sheet, std::int32_t card_width) {
  constexpr std::size_t kMostLines = 3;
  Table<GameId, std::vector<Speech>> speeches(sheet.roster.games.size());
  for (const ContenderId id : sheet.roster.contenders.ids()) {
    const Recommendation advice = recommendation_of(sheet.arcade, id);
    std::vector<std::string> lines = wrapped(
        spelt_out(advice.line), static_cast<std::size_t>((card_width - kBubbleInset - kPad - 16) * 2 / kPlainFont));
    if (lines.size() > kMostLines) lines[kMostLines - 1] += " " + lines[kMostLines];
    lines.resize(std::min(lines.size(), kMostLines));
    speeches[advice.game].push_back({id, lines});
  }
  return speeches;
}

std::string record_in(const Sheet& sheet, const Game& game) {
  std::optional<std::int32_t> best;
  std::string holder;
  for (const ContenderId id : ids_by_name(sheet.roster.contenders)) {
    const std::optional<std::int32_t> own = sheet.arcade.stats_of(sheet.roster.contenders[id].name).best_in(game.name);
    if (own <= best) continue;
    best = own;
    holder = sheet.roster.contenders[id].label;
  }
  return best ? fmt::format("Record {} by {}", *best, holder) : "No record yet";
}

void add_game_card(Sheet& sheet, GameId game_id, const Rect& card, const std::vector<Speech>& speeches,
                   bool wants_attention) {
  const Game& game = sheet.roster.games[game_id];
  const std::string id = "game." + game.name;
  sheet.add_control({.id = id,
                     .rect = card,
                     .fill = sheet.is_hovered(card) ? ink::kRaised : ink::kPanel,
                     .outline = wants_attention ? pulse_at(sheet.state.time) : Colour{},
                     .rounding = 12,
                     .label = "Play " + game.label},
                    ControlKind::game, game_id.raw);
  sheet.add({.id = id + ".icon", .rect = {card.x + kPad, card.y + kPad, 48, 48}, .icon = game.emoji});
  const Rect title{card.x + 72, card.y + kPad, card.width - 72 - kPad, 26};
  sheet.add_text(id + ".name", title, game.label, kLargeFont);
  sheet.add_text(id + ".record", title.lowered(24), record_in(sheet, game), kPlainFont, ink::kSoft);
  std::int32_t top = card.y + kGameHead;
  for (const Speech& speech : speeches) {
    const std::string& speaker = sheet.roster.contenders[speech.speaker].name;
    const Rect bubble{card.x + kBubbleInset, top, card.width - kBubbleInset - kPad, speech.height()};
    sheet.add({.id = "bubble." + speaker + ".speaker",
               .rect = {card.x + kPad, bubble.centre().y - kSpeakerSize / 2, kSpeakerSize, kSpeakerSize},
               .value = game.name,
               .icon = sheet.arcade.emoji_of(speaker)});
    add_bubble(sheet, "bubble." + speaker, bubble, speech.lines, sheet.state.cards[speech.speaker].spoke_at);
    top = bubble.bottom() + 8;
  }
}

}  // namespace

void add_game_cards(Sheet& sheet) {
  const std::int32_t columns = std::min(sheet.page.columns, sheet.roster.games.count());
  const Table<GameId, std::vector<Speech>> speeches = speeches_of(sheet, sheet.cell_width(columns));
  std::vector<std::int32_t> heights;
  for (const std::vector<Speech>& of_game : speeches) {
    heights.push_back(kGameHead + 4);
    for (const Speech& speech : of_game) heights.back() += speech.height() + 8;
  }
  const auto* const most_recommended = &*std::ranges::max_element(speeches, {}, &std::vector<Speech>::size);
  const std::vector<Rect> cards = sheet.grid(heights, columns);
  for (const GameId id : sheet.roster.games.ids())
    add_game_card(sheet, id, cards[static_cast<std::size_t>(id.raw)], speeches[id], &speeches[id] == most_recommended);
}

}  // namespace spar
