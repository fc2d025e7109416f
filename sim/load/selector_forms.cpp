#include "load/selector_forms.hpp"

namespace spar {
namespace {

SPAR_ENUM(Exception, none, self, target, both);

// A formula that is absent unless it is given.
template <class T>
void optional_field(Form& form, std::string_view key, bool& is_given, T& formula, const Declared& declared,
                    std::string_view doc) {
  Shared<T> held = is_given ? Shared{formula} : Shared<T>{};
  if (!form.field(key, held, optional(FormulaCodec{declared}), doc)) return;
  is_given = static_cast<bool>(held);
  if (held) formula = *held;
}

void fill_selection(Form& form, Selector& selector, const Declared& declared) {
  auto except = static_cast<Exception>((selector.spares_self ? 1 : 0) + (selector.spares_target ? 2 : 0));
  form.field("side", selector.side, kChoice, "enemies, allies (the bearer too) or all, as the bearer sees them");
  form.field("tag", selector.tag, one_of("tag", declared.tags).or_none(), "Only those whose kit has this tag");
  form.field("around", selector.around, kChoice, "self, target, source, aim or room");
  optional_field(form, "within", selector.is_ranged, selector.within, declared, "How far from there, in px");
  form.field("reach", selector.reach, kChoice, "Whether that is to a body's centre or to its edge");
  form.field("shape", selector.shape, kChoice, "circle, or a square that faces the aim and reaches that far each way");
  form.field("except", except, kChoice, "Leaves out self, target or both");
  form.field("where", selector.where, ConditionCodec{declared}, "A condition, with each of them as `target`");
  form.field("pick", selector.pick, kChoice, "nearest, farthest, random, or by health weakest or strongest");
  optional_field(form, "count", selector.is_counted, selector.count, declared,
                 "How many at most; by default all, or one if there is a `pick`");
  selector.spares_self = except == Exception::self || except == Exception::both;
  selector.spares_target = except == Exception::target || except == Exception::both;
  if (selector.around == Anchor::middle)
    form.reject("around", "a selector cannot be around `middle`", "give the effect `from: {of: SELECTOR}` instead");
}

auto selection_fields(const Declared& declared) {
  return record([&declared](Form& form, Selector& selector) { fill_selection(form, selector, declared); });
}

auto spot_fields(const Declared& declared) {
  return record([&declared](Form& form, Spot& spot) {
    if (form.has("of")) spot.at = Anchor::middle;
    form.field("at", spot.at, kChoice, "self, target, source, aim, the centre of the room, or the middle of `of`");
    form.field("of", spot.of, SelectorCodec{declared}, "Those whose middle it is");
    form.field("way", spot.way, FormulaCodec{declared}, "Only this share of the way there");
    form.field("ahead", spot.ahead, FormulaCodec{declared}, "This far on from there, towards the aim");
    form.field("right", spot.right, FormulaCodec{declared},
               "This far to the right on the floor, or below 0 to the left");
    form.field("down", spot.down, FormulaCodec{declared}, "Likewise down, or up");
    form.field("within", spot.within, FormulaCodec{declared}, "A random point up to this far from there");
    if (form.has("of") != (spot.at == Anchor::middle))
      form.reject("at", "`at: middle` and `of` go together", "for example: {of: enemies}");
  });
}

// With only the keys that differ from those of `usual`, unless there are none to tell apart.
template <class Fields, class T>
Description described_against(const Fields& fields, const T& value, const T& usual) {
  Description description = fields.describe(value);
  description.or_text = true;
  if (value == usual) return description;
  const Description unchanged = fields.describe(usual);
  std::erase_if(description.children,
                [&](const Description& key) { return std::ranges::count(unchanged.children, key) > 0; });
  return description;
}

}  // namespace

void SelectorCodec::read(const Node& node, Selector& selector, Problems& problems) const {
  selector = {.whom = Whom::selection};
  if (!node.is_scalar()) {
    selection_fields(declared).read(node, selector, problems);
    return;
  }
  constexpr auto kWords = std::to_array<std::string_view>({"self", "target", "source", "enemies", "allies", "all",
                                                           "nearest", "farthest", "random", "weakest", "strongest"});
  constexpr std::size_t kFirstSide = 3;
  constexpr std::size_t kFirstPick = 6;
  const std::size_t skipped = is_selection ? kFirstSide : 0;
  const std::size_t word = skipped + choose(node.text, std::span{kWords}.subspan(skipped));
  if (word < kFirstSide) {
    selector.whom = static_cast<Whom>(word);
  } else if (word < kFirstPick) {
    selector.side = static_cast<Allegiance>(word - kFirstSide);
  } else {
    selector.pick = static_cast<Pick>(word - kFirstPick + index_of(Pick::nearest));
  }
}

Description SelectorCodec::describe(const Selector& selector) const {
  const Selector usual{.whom = Whom::selection};
  const bool is_plain = selector.whom != Whom::selection || selector == usual;
  Description description = described_against(selection_fields(declared), is_plain ? usual : selector, usual);
  if (is_plain) description.value = selector.whom == Whom::selection ? name_of(selector.side) : name_of(selector.whom);
  return description;
}

void SpotCodec::read(const Node& node, Spot& spot, Problems& problems) const {
  if (!node.is_scalar()) {
    spot_fields(declared).read(node, spot, problems);
    return;
  }
  kChoice.read(node, spot.at, problems);
  if (spot.at == Anchor::middle) throw BadValue("`middle` needs a selector", "for example: {of: enemies}");
}

Description SpotCodec::describe(const Spot& spot) const {
  Description description = described_against(spot_fields(declared), spot, Spot{});
  if (spot == Spot{.at = spot.at}) description.value = name_of(spot.at);
  return description;
}

}  // namespace spar
