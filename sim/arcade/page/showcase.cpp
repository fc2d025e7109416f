// A card for each character, and the emoji picker.
#include <fmt/format.h>

#include "page/life.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr std::int32_t kCardHeight = 164;
constexpr std::int32_t kAvatarSize = 72;
constexpr std::int32_t kPickerColumns = 6;
constexpr std::int32_t kPickerCell = 44;

Rect avatar_in(const Rect& card) { return {card.x + kPad, card.y + kPad, kAvatarSize, kAvatarSize}; }

Rect picker_cell(const Rect& avatar, std::int32_t index) {
  return {avatar.x + index % kPickerColumns * kPickerCell, avatar.bottom() + 10 + index / kPickerColumns * kPickerCell,
          kPickerCell, kPickerCell};
}

// The one that the pointer is on in the picker, as a preview.
std::string emoji_shown(const Sheet& sheet, ContenderId contender, const Rect& avatar) {
  for (std::int32_t index = 0; const std::string& emoji : sheet.roster.emoji) {
    if (sheet.is_hovered(picker_cell(avatar, index++)) && sheet.state.picker == contender) return emoji;
  }
  return sheet.arcade.emoji_of(sheet.roster.contenders[contender].name);
}

void add_badges(Sheet& sheet, const std::string& id, const Rect& card, const Figures& figures) {
  const std::int32_t pitch = (card.width - 2 * kPad + 8) / 3;
  for (std::int32_t index = 0;
       const auto& [name, value] :
       {std::pair{"games", figures.games}, {"best", figures.best}, {"streak", figures.streak}}) {
    const Rect badge{card.x + kPad + pitch * index++, card.bottom() - kPad - 56, pitch - 8, 56};
    const std::string number = std::to_string(value);
    sheet.add({.id = id + "." + name, .rect = badge, .value = number, .fill = ink::kShade, .rounding = 8});
    sheet.add_text(id + "." + name + ".number", {badge.x, badge.y + 6, badge.width, 26}, number,
                   number.size() > 6 ? kSmallFont : kLargeFont, ink::kBright, Align::centre);
    sheet.add_text(id + "." + name + ".caption", {badge.x, badge.y + 32, badge.width, 18}, name, kPlainFont, ink::kSoft,
                   Align::centre);
  }
}

void add_card(Sheet& sheet, ContenderId contender, const Rect& card) {
  const Contender& who = sheet.roster.contenders[contender];
  const std::string id = "card." + who.name;
  const Figures figures = figures_now(sheet, contender);
  const Rect avatar = avatar_in(card);
  sheet.add({.id = id, .rect = card, .rounding = 12, .gradient = translucent(who.theme, 0xb3)});
  sheet.add_control({.id = id + ".avatar",
                     .rect = avatar,
                     .fill = ink::kShade,
                     .rounding = kAvatarSize / 2,
                     .label = "Pick an emoji"},
                    ControlKind::avatar, contender.raw);
  add_face(sheet, id, contender, inset(avatar, 10), emoji_shown(sheet, contender, avatar), sheet.is_hovered(card));

  const Rect beside{avatar.right() + kPad, avatar.y, card.width - kAvatarSize - 3 * kPad, 26};
  const std::int64_t into_level = figures.xp % sheet.roster.xp.level;
  sheet.add_text(id + ".name", beside, who.label,
                 std::cmp_greater(display_width(who.label) * kLargeFont / 2, beside.width) ? kPlainFont : kLargeFont);
  if (is_celebrating(sheet.state, contender)) {
    add_bubble(sheet, id + ".cheer", beside.lowered(26), {spelt_out(who.celebration)},
               sheet.state.cards[contender].celebrates_from);
  } else {
    sheet.add_text(id + ".level", beside.lowered(26),
                   fmt::format("Level {}{}", sheet.roster.level_at(figures.xp), who.kit ? " " + who.kit->text : ""),
                   kPlainFont, ink::kSoft);
  }
  const Rect bar{beside.x, beside.y + 56, beside.width, 16};
  sheet.add({.id = id + ".xp",
             .rect = bar,
             .ink = opaque(0xd99a00),
             .fill = ink::kShade,
             .progress = static_cast<std::int32_t>(into_level * 100 / sheet.roster.xp.level)});
  sheet.add_text(id + ".xp.number", bar, fmt::format("{}/{} XP", into_level, sheet.roster.xp.level), kPlainFont,
                 ink::kBright, Align::centre);
  add_badges(sheet, id, card, figures);
}

}  // namespace

void add_showcase(Sheet& sheet) {
  const std::vector<Rect> cards =
      sheet.grid(std::vector(sheet.roster.contenders.size(), kCardHeight), sheet.page.columns);
  for (const ContenderId id : sheet.roster.contenders.ids())
    add_card(sheet, id, cards[static_cast<std::size_t>(id.raw)]);
}

void add_picker(Sheet& sheet) {
  if (!sheet.state.picker || sheet.roster.emoji.empty()) return;
  const Rect avatar = avatar_in(sheet.page.hud.find("card." + sheet.roster.contenders[sheet.state.picker].name)->rect);
  const auto count = static_cast<std::int32_t>(sheet.roster.emoji.size());
  const Rect cells = picker_cell(avatar, std::min(count, kPickerColumns) - 1)
                         .joined_with(picker_cell(avatar, count - 1))
                         .joined_with(picker_cell(avatar, 0));
  sheet.add_control({.id = "picker", .rect = inset(cells, -4), .fill = ink::kRaised, .rounding = 10},
                    ControlKind::cover);
  for (std::int32_t index = 0; const std::string& emoji : sheet.roster.emoji) {
    const Rect cell = picker_cell(avatar, index);
    sheet.add_control({.id = "picker." + std::to_string(index + 1),
                       .rect = cell,
                       .icon = emoji,
                       .fill = sheet.is_hovered(cell) ? ink::kPanel : ink::kRaised,
                       .rounding = 8},
                      ControlKind::emoji, index);
    ++index;
  }
}

}  // namespace spar
