#include <fmt/format.h>

#include "support/scenes.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

Hud final_hud(std::string_view yaml) { return run_scenario(scenario_from(yaml)).snapshots.back().hud; }

Element element_of(std::string_view yaml, std::string_view id) {
  const Hud hud = final_hud(yaml);
  return hud.find(id) != nullptr ? *hud.find(id) : Element{};
}

TEST(Hearts, MatchTheTableRecordedFromTheGame) {
  const auto rows = csv_fixture("tables/hearts.csv");
  ASSERT_EQ(rows.size(), 102U);
  for (const auto& row : std::span{rows}.subspan(1)) {
    const std::vector<std::string_view> hearts = split(row[1], ' ');
    EXPECT_TRUE(holds(fmt::format("player: {{hp: {}}}\nscript: [{{expect: {{hud.hearts: [{}]}}}}]", row[0],
                                  joined({hearts.begin(), hearts.end()}, ", "))));
  }
}

TEST(Hearts, SitCentredAboveTheBarAsShipped) {
  EXPECT_EQ(element_of("rules: break-escape-shipped", "hearts").rect, (Rect{544, 608, 192, 32}));
  EXPECT_EQ(element_of("player: {hp: 5}", "heart.1").opacity, 20);
}

bool encloses(const Rect& outer, const Rect& inner) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
         inner.bottom() <= outer.bottom() && inner.width > 0 && inner.height > 0;
}

// Empty if every element is inside its parent and clear of its siblings. Modals and the key badge lie on top by design.
std::string layout_fault(const Hud& hud) {
  for (const Element& element : hud.elements) {
    const Element* const parent = hud.find(element.parent);
    if (!encloses(parent != nullptr ? parent->rect : Rect{0, 0, hud.viewport.x, hud.viewport.y}, element.rect))
      return element.id + " sticks out";
    if (element.id == "backdrop" || element.id == "mode.badge") continue;
    for (const Element* other = hud.elements.data(); other != &element; ++other) {
      if (other->parent == element.parent && other->rect.overlaps(element.rect))
        return element.id + " overlaps " + other->id;
    }
  }
  return "";
}

TEST(BarLayout, NothingOverlapsOrLeavesTheScreen) {
  std::string items;
  for (int item = 0; item < 1000; ++item) items += fmt::format("an item with the rather long name of number {},", item);
  for (const char* const rules : {"break-escape", "break-escape-shipped"}) {
    const Stage stage = scenario_from(fmt::format("rules: {}\nplayer: {{items: [{}]}}", rules, items)).stage;
    const State full = opening_state(stage);
    Chooser choose{1};
    for (int width = 320; width < 1400; ++width) {
      State state = full;
      state.inventory.resize(static_cast<std::size_t>(width % 7 == 0 ? 1000 : choose.between(0, 14)));
      state.ui = {.viewport = {width, choose.between(240, 300)},
                  .modal = choose.one_in(5) ? Modal::preferences : Modal::none,
                  .drawer_open = !choose.one_in(3),
                  .scroll = choose.one_in(2) ? 0 : choose.between(0, 1100),
                  .hovered = {choose.one_in(2) ? WidgetKind::avatar : WidgetKind::item},
                  .pressed = {choose.one_in(2) ? WidgetKind::mode : WidgetKind::avatar}};
      if (state.ui.hovered.kind == WidgetKind::item) state.ui.hovered.index = full.inventory.front().item.raw;
      ASSERT_EQ(layout_fault(hud_of(stage, state)), "") << rules << " at width " << width;
    }
  }
}

TEST(Inventory, ShowsAtMostSixEightOrTwelveByWidth) {
  for (const auto& [width, slots] : {std::pair{480, 2}, {799, 6}, {800, 8}, {1200, 8}, {1201, 12}, {4000, 12}}) {
    EXPECT_TRUE(
        holds(fmt::format("viewport: [{}, 600]\nplayer: {{items: [a, b, c, d, e, f, g, h, i, j, k, l, m]}}\n"
                          "script: [{{expect: {{hud.inventory.visible: {}, hud.inventory.scrolls: true}}}}]",
                          width, slots)));
  }
}

TEST(Inventory, ANewItemFadesInAndGrowsOver200Milliseconds) {
  const Element half_way = element_of("duration: 100\nscript: [{give: key}]", "item.key");
  EXPECT_EQ(half_way.opacity, 50);
  EXPECT_EQ(half_way.scale, 90);
  EXPECT_EQ(element_of("duration: 200\nscript: [{give: key}]", "item.key").scale, 100);
}

TEST(Inventory, DrawsItsEmptySlotsAfterItsItems) {
  const Hud hud = final_hud("viewport: [800, 600]\nplayer: {items: [a, b]}");
  EXPECT_EQ(hud.find("inventory")->label, "Inventory items");
  EXPECT_EQ(hud.find("slot.2"), nullptr);
  EXPECT_EQ(hud.find("slot.3")->rect, (Rect{hud.find("item.b")->rect.right() + 4, 534, 48, 48}));
  EXPECT_EQ(hud.find("slot.3")->text, "");
  EXPECT_NE(hud.find("slot.8"), nullptr);
  EXPECT_EQ(hud.find("slot.9"), nullptr);
  EXPECT_EQ(element_of("title: empty", "slot.1").text, "No items");
}

TEST(Inventory, AnArrowShowsOnlyWhereMoreItemsLie) {
  const std::string three_in_two_slots = "viewport: [480, 600]\nplayer: {items: [a, b, c]}\n";
  const Hud start = final_hud(three_in_two_slots);
  EXPECT_EQ(start.find("scroll_back")->icon + "|" + start.find("scroll_on")->icon, "|►");
  EXPECT_EQ(start.find("scrollbar")->fill, opaque(0x666666));
  const Hud end = final_hud(three_in_two_slots + "script: [{click: hud.scroll_on}]");
  EXPECT_EQ(end.find("scroll_back")->icon + "|" + end.find("scroll_on")->icon, "◄|");
}

TEST(Toggle, ShowsATurningArrowUntilItsTransitionIsOverAt100Milliseconds) {
  for (const auto& [time, icon] : {std::pair{0, "↻"}, {99, "↻"}, {100, "👊"}, {101, "👊"}}) {
    const Element shown = element_of(fmt::format("duration: {}\nscript: [{{press: Q}}]", time), "mode.icon");
    EXPECT_EQ(std::tuple(shown.icon, shown.opacity, shown.scale), std::tuple(std::string{icon}, 100, 100)) << time;
  }
}

TEST(Hud, TheBadgeAndTooltipsAreOnBlack) {
  const Hud hud = final_hud("script: [{hover: hud.avatar}]");
  EXPECT_EQ(hud.find("mode.badge")->ink, opaque(0x888888));
  EXPECT_EQ(hud.find("mode.badge")->fill, opaque(0x000000));
  EXPECT_EQ(hud.find("tooltip")->fill, opaque(0x000000));
}

TEST(Hud, ADialogNamesAnNpcByItsLabelWhichAGroupNumbers) {
  const std::string yaml = "npcs: {g: {label: Guard, count: 2, spread: 20, pos: [0, 20]}}\nscript: [{click: g_2}]";
  EXPECT_EQ(element_of(yaml, "modal.title").text, "Chat with Guard 2");
}

TEST(Toggle, RespondsToThePointer) {
  EXPECT_EQ(element_of("script: [{hold: hud.mode}]", "mode").rect.y, 650);
  EXPECT_EQ(element_of("script: [{hold: hud.mode}]", "mode.icon").scale, 90);
  EXPECT_EQ(element_of("script: [{hold: hud.avatar}]", "avatar").rect.y, 649);
  EXPECT_EQ(element_of("script: [{hover: hud.mode}]", "mode.icon").scale, 110);
  EXPECT_TRUE(
      holds("set: {hud.toggle_hover: orange}\nscript: [{hover: hud.mode}, {expect: {hud.mode.border: '#f80'}}]"));
}

TEST(Toggle, NamesTheModeAndTheNextForScreenReaders) {
  EXPECT_EQ(element_of("player: {mode: cross}", "mode").label, "Mode: cross. Switch to interact");
}

TEST(Hud, IsInLayerOrder) {
  const Hud hud = final_hud("npcs: {a: {hostile: true}}\nscript: [{hover: hud.avatar}, {press: P}]");
  EXPECT_TRUE(
      std::ranges::is_sorted(hud.elements, [](const Element& a, const Element& b) { return a.layer < b.layer; }));
  EXPECT_EQ(hud.widget_at({40, 680}).kind, WidgetKind::modal);
}

}  // namespace
}  // namespace spar
