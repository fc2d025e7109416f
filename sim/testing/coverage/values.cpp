#include "coverage/values.hpp"

#include <charconv>

#include "load/formula_codec.hpp"
#include "yaml/overrides.hpp"

namespace spar {
namespace {

using Texts = std::vector<std::string>;

bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

std::size_t place_in_list(std::string_view key) {
  std::size_t place = std::string::npos;
  std::from_chars(key.data(), key.data() + key.size(), place);
  return place;
}

void collect_values(const NodePtr& node, KeyPath& keys, std::vector<WrittenValue>& values) {
  if (node->is_scalar() && node->text != "none" && keys != KeyPath{"title"}) values.push_back({keys, node});
  const auto below = [&](std::string key, const NodePtr& inner) {
    keys.push_back(std::move(key));
    collect_values(inner, keys, values);
    keys.pop_back();
  };
  for (const Entry& entry : node->entries) below(entry.key, entry.value);
  for (std::size_t place = 0; place < node->items.size(); ++place) below(std::to_string(place), node->items[place]);
}

NodePtr replaced(const Node& node, std::span<const std::string> keys, const NodePtr& replacement) {
  Node copy = node;
  NodePtr& inner = node.is_list() ? copy.items[place_in_list(keys.front())]
                                  : std::ranges::find(copy.entries, keys.front(), &Entry::key)->value;
  inner = keys.size() > 1 ? replaced(*inner, keys.subspan(1), replacement) : replacement;
  std::erase(copy.items, nullptr);
  std::erase_if(copy.entries, [](const Entry& entry) { return !entry.value; });
  return std::make_shared<const Node>(std::move(copy));
}

const Description* description_at(const Description* described, const KeyPath& keys) {
  for (const std::string& key : keys) {
    const std::vector<Description>& children = described->children;
    const auto named = std::ranges::find(children, key, &Description::name);
    const std::size_t place =
        described->shape == Shape::list ? place_in_list(key) : static_cast<std::size_t>(named - children.begin());
    if (place >= children.size()) return nullptr;
    described = &children[place];
  }
  return described;
}

// By a tenth of itself. A whole number stays whole, and moves by at least 1. Throws BadValue if it is no number.
std::string nudged(std::string_view text, int sign) {
  Decimal number = parse_decimal(text);
  if (!is_any_of(number.unit, {"", "ms", "s", "min", "h", "px", "px/s", "%"})) throw BadValue("a formula");
  if (is_any_of(number.unit, {"s", "min", "h"})) number = {parse_milliseconds(text) * kMillion, "ms"};
  std::int64_t step = std::max<std::int64_t>(std::abs(number.millionths) / 10, 1);
  if (number.millionths % kMillion == 0) step = std::max((step + kMillion / 2) / kMillion * kMillion, kMillion);
  if (number.millionths == 0) step *= number.unit == "ms" ? 100 : 10;
  return format_decimal(number.millionths + sign * step) + number.unit;
}

Texts nearby_numbers(const std::string& text) {
  try {
    const auto ends = split_range(text);
    const auto moved = [&](int sign) {
      if (!ends) return nudged(text, sign);
      return (parse_decimal(ends->first).millionths == 0 ? std::string{ends->first} : nudged(ends->first, sign)) +
             ".." + nudged(ends->second, sign);
    };
    return {moved(1), moved(-1)};
  } catch (const BadValue&) {
    return {};
  }
}

Texts opposites(const WrittenValue& value, const Description* described) {
  const std::string& text = value.node->text;
  if (is_any_of(ascii_lower(text), {"true", "yes", "on"})) return {"false"};
  if (is_any_of(ascii_lower(text), {"false", "no", "off"})) return {"true"};
  if (text == "never") return {"1000ms"};
  if (is_any_of(value.keys.back(), {"when", "where"})) return {"not (" + text + ")"};
  const bool may_be_formula = described == nullptr || described->shape != Shape::text;
  return may_be_formula && value.affects_fight() ? Texts{"(" + text + ") * 1.1", "(" + text + ") * 0.9"} : Texts{};
}

// The kinds of change that could be made, with the gentlest first.
std::vector<std::vector<ValueChange>> candidates_for(const WrittenValue& value, const Node& tree,
                                                     const Description* described) {
  std::vector<std::vector<ValueChange>> kinds;
  const auto add = [&](const Texts& texts) {
    kinds.emplace_back();
    for (const std::string& text : texts) kinds.back().push_back({value.keys, scalar_node(text, value.node->place)});
  };
  const auto is_in_list = [&](const KeyPath& keys) { return node_at(tree, {keys.begin(), keys.end() - 1})->is_list(); };
  const bool is_choice = described != nullptr && described->shape == Shape::choice;
  if (!is_choice) add(nearby_numbers(value.node->text));
  if (value.node->text == "0") add({"1"});
  if (!is_choice) add(opposites(value, described));
  if (is_choice && !is_in_list(value.keys)) add(described->choices);
  kinds.push_back({{value.keys, nullptr}});
  add({value.node->text + "x"});
  for (KeyPath outer = value.keys; outer.size() > 1; outer.pop_back()) {
    if (is_in_list(outer)) kinds.push_back({{outer, nullptr}});
  }
  return kinds;
}

}  // namespace

std::string WrittenValue::path() const { return joined(keys, "."); }

bool WrittenValue::affects_fight() const {
  if (is_any_of(keys.front(), {"hud", "characters", "cues"}) || path().starts_with("keys.cycle_layout")) return false;
  if (keys.size() < 3) return true;
  if ((keys[0] == "items" && keys[2] == "type") || (keys[2] == "resource" && keys.back() == "name")) return false;
  return keys[0] == "stats" || !is_any_of(keys[2], {"label", "icon", "glyph", "callout", "border", "frame", "animation",
                                                    "style", "trail", "ultimate", "scales_with"});
}

NodePtr ValueChange::made_in(const NodePtr& tree) const { return replaced(*tree, keys, replacement); }

const Node* node_at(const Node& tree, const KeyPath& keys) {
  const Node* node = &tree;
  for (const std::string& key : keys) {
    const Entry* const entry = node->find(key);
    if (entry == nullptr && place_in_list(key) >= node->items.size()) return nullptr;
    node = entry != nullptr ? entry->value.get() : node->items[place_in_list(key)].get();
  }
  return node;
}

std::vector<WrittenValue> values_in(const NodePtr& tree) {
  KeyPath keys;
  std::vector<WrittenValue> values;
  collect_values(tree, keys, values);
  return values;
}

std::vector<ValueChange> changes_to(const WrittenValue& value, const ResolvedRules& rules,
                                    const Description& described) {
  constexpr std::size_t kMostChanges = 2;
  std::vector<ValueChange> changes;
  for (const std::vector<ValueChange>& kind :
       candidates_for(value, *rules.tree, description_at(&described, value.keys))) {
    for (const ValueChange& change : kind) {
      const std::optional<RuleSet> set =
          changes.size() < kMostChanges ? try_to_read(*change.made_in(rules.tree)) : std::nullopt;
      // Describing is slow, and only policies and tables are not among the rules.
      if (set && (set->rules != rules.set.rules || describe_rule_set(*set) != described)) changes.push_back(change);
    }
    if (!changes.empty()) break;
  }
  return changes;
}

std::optional<RuleSet> try_to_read(const Node& tree) {
  try {
    Problems problems;
    RuleSet set = read_rule_set(tree, problems);
    return problems.count() == 0 ? std::optional{std::move(set)} : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace spar
