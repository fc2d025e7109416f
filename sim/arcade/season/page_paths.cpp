#include "season/page_paths.hpp"

#include "hud/colour.hpp"

namespace spar {

std::vector<Reading> read_page_paths(const Visit& visit) {
  const Roster& roster = visit.arcade().roster();
  const PageState& state = visit.state();
  const Page page = visit.page();
  const auto is_confetti = [](const Element& element) { return element.id.starts_with("confetti."); };
  std::vector<Reading> readings{
      {"page.columns", number_value(page.columns)},
      {"page.scroll", number_value(state.scroll)},
      {"page.picker", state.picker ? text_value(roster.contenders[state.picker].name) : no_value()},
      {"page.overlay", state.lineup.game ? text_value(roster.games[state.lineup.game].name) : no_value()},
      {"page.confetti", number_value(std::ranges::count_if(page.hud.elements, is_confetti))}};
  for (const Element& element : page.hud.elements) {
    const auto add = [&](const char* field, Value value) {
      readings.push_back({"page." + element.id + "." + field, std::move(value)});
    };
    const Rect& rect = element.rect;
    add("rect", list_value(std::array{rect.x, rect.y, rect.width, rect.height}, number_value));
    add("value", text_value(element.value));
    add("text", text_value(element.text));
    add("icon", text_value(element.icon));
    add("progress", number_value(element.progress));
    add("opacity", number_value(element.opacity));
    add("scale", number_value(element.scale));
    add("outline", text_value(to_hex(element.outline)));
    add("gradient", list_value(element.gradient, [](Colour colour) { return text_value(to_hex(colour)); }));
  }
  return readings;
}

}  // namespace spar
