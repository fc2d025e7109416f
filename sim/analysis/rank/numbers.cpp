#include "rank/numbers.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "load/formula_codec.hpp"
#include "load/rules_text.hpp"

namespace spar {
namespace {

std::optional<Decimal> plain_number(std::string_view text) {
  try {
    return looks_like_formula(text) ? std::nullopt : std::optional{parse_decimal(text)};
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

// A formula counts if it has a number of its own.
bool can_be_nudged(std::string_view text) {
  if (const auto ends = split_range(text)) return can_be_nudged(ends->second);
  if (const std::optional<Decimal> number = plain_number(text)) return number->millionths != 0;
  return text.find_first_of("0123456789") != std::string_view::npos &&
         text.find_first_of("+-*/^(") != std::string_view::npos;
}

// Places, conditions, looks and names.
bool holds_no_amount(std::string_view key) {
  static const std::set<std::string_view> keys{"pos",   "box",  "patrol", "when",  "where",     "key",       "style",
                                               "label", "name", "frame",  "glyph", "animation", "callout",   "group",
                                               "icon",  "tags", "border", "proc",  "passives",  "frame_rate"};
  return keys.contains(key);
}

// The section of the rules whose rows this key names, if any.
std::string_view section_named_by(std::string_view key) {
  static const std::map<std::string_view, std::string_view> sections{
      {"abilities", "abilities"}, {"ability", "abilities"}, {"buff", "buffs"},        {"while_held", "buffs"},
      {"shoot", "projectiles"},   {"zone", "zones"},        {"summon", "kits"},       {"kit", "kits"},
      {"policy", "policies"},     {"extends", "policies"},  {"passives", "passives"}, {"modes", "modes"},
      {"items", "items"}};
  const auto found = sections.find(key);
  return found == sections.end() ? "" : found->second;
}

// Walks the cast, and then each row of the rules that something already walked has named.
class NumberFinder {
 public:
  NumberFinder(const Node& scenario, const Node& rules, const Stage& stage) : rules_(rules) {
    for (const char* const key : {"player", "npcs", "waves"}) walk_key(scenario, key);
    for (const ArchetypeId id : stage.archetypes.ids()) {
      const Kit& kit = stage.rules.kits[stage.archetypes[id].kit];
      if (std::ranges::count(stage.summons, id) > 0) continue;
      walk_row("kits", kit.name);
      if (!kit.hp.expression) add("kits." + kit.name + ".hp", FormulaCodec::spelt(kit.hp));
      if (!kit.speed.expression) add("kits." + kit.name + ".speed", FormulaCodec::spelt(kit.speed));
    }
    for (const char* const key : {"stats", "damage_types", "tables", "behaviour", "combos", "input", "movement"})
      walk_key(rules, key);
  }

  std::vector<WrittenNumber> numbers;

 private:
  void add(const std::string& path, const std::string& text) {
    if (seen_.insert(path).second && can_be_nudged(text)) numbers.push_back({path, text});
  }

  void walk_key(const Node& map, const std::string& key) {
    if (const Entry* const entry = map.find(key)) walk(*entry->value, key);
  }

  void walk_row(std::string_view section, const std::string& name) {
    const Entry* const rows = rules_.find(section);
    if (rows == nullptr) return;
    for (const Entry& row : rows->value->entries) {
      const std::string path = fmt::format("{}.{}", section, row.key);
      if (folded(row.key) == folded(name) && walked_.insert(path).second) walk(*row.value, path);
    }
  }

  void walk_rows_named_in(const Entry& entry) {
    const std::string_view section = section_named_by(entry.key);
    if (section.empty()) return;
    if (entry.value->is_scalar()) walk_row(section, entry.value->text);
    for (const NodePtr& item : entry.value->items) walk_row(section, item->text);
    for (const Entry& held : entry.value->entries) {
      if (section == "passives" && held.value->text != "0") walk_row(section, held.key);
    }
  }

  void walk(const Node& node, const std::string& path) {
    if (node.is_scalar()) add(path, node.text);
    for (std::size_t place = 0; const NodePtr& item : node.items) walk(*item, fmt::format("{}.{}", path, place++));
    for (const Entry& entry : node.entries) {
      if (!holds_no_amount(entry.key)) walk(*entry.value, path + "." + entry.key);
      walk_rows_named_in(entry);
    }
  }

  const Node& rules_;
  std::set<std::string> seen_;
  std::set<std::string> walked_;
};

bool starts_with_pattern(std::string_view path, std::string_view pattern) {
  const std::vector<std::string_view> keys = split(path, '.');
  const std::vector<std::string_view> wanted = split(pattern, '.');
  return wanted.size() <= keys.size() && std::equal(wanted.begin(), wanted.end(), keys.begin(),
                                                    [](auto each, auto key) { return each == "*" || each == key; });
}

// A value of the rules that is left at its default, or that the fight never reaches.
WrittenNumber unlisted_number(const std::string& path, const Rules& rules, const std::vector<WrittenNumber>& listed) {
  for (const RuleValue& value : rule_values({.rules = rules})) {
    if (value.path != path) continue;
    if (can_be_nudged(value.value)) return {path, make_override(path, {}, value.value, {}).value->text, true};
    throw InputError(fmt::format("--nudge: {} is {}, which has no tenth", ticked(path), ticked(value.value)));
  }
  std::vector<std::string> known;
  for (const WrittenNumber& number : listed) known.push_back(number.path);
  throw InputError("--nudge: the fight uses no number at " + ticked(path), hint_for(path, known));
}

std::string nudged_end(std::string_view text, std::int64_t direction, std::int64_t grain, bool may_jump) {
  std::optional<Decimal> number = plain_number(text);
  if (!number) return fmt::format("({}) * {}", trimmed(text), direction > 0 ? "1.1" : "0.9");
  const bool is_time = !number->unit.empty() && number->unit != "%" && !number->unit.starts_with("px");
  if (is_time) number = {std::min<std::int64_t>(parse_milliseconds(text), kNever.raw) * kMillion, "ms"};
  const std::int64_t size = std::abs(number->millionths);
  std::int64_t step = rounded_quotient(size, grain * 10) * grain;
  // A step from 2 to 3 is no nudge, and would top any ranking. So it is taken only on request.
  if (step == 0 && size > 0 && may_jump) step = grain;
  return format_decimal(number->millionths + (number->millionths < 0 ? -step : step) * direction) + number->unit;
}

}  // namespace

std::vector<WrittenNumber> numbers_to_rank(const Setup& setup, const Scenario& scenario,
                                           const std::vector<std::string>& patterns, RuleLibrary& library) {
  Problems reported_already;
  const Ingredients parts = ingredients_of(setup.document, setup.options, library, reported_already);
  NodePtr rules = parts.base->tree;
  for (const Override& change : parts.of_rules) rules = overridden(rules, change, reported_already);
  const std::vector<WrittenNumber> listed = NumberFinder{*parts.root, *rules, scenario.stage}.numbers;
  std::vector<WrittenNumber> chosen;
  for (const std::string& pattern : patterns) {
    std::vector<WrittenNumber> matched;
    for (const WrittenNumber& number : listed) {
      if (pattern == "all" || starts_with_pattern(number.path, pattern))
        matched.push_back({number.path, number.text, number.path == pattern});
    }
    if (matched.empty()) matched.push_back(unlisted_number(pattern, scenario.stage.rules, listed));
    for (const WrittenNumber& number : matched) {
      if (std::ranges::count(chosen, number.path, &WrittenNumber::path) == 0) chosen.push_back(number);
    }
  }
  return chosen;
}

std::vector<std::string> nudged_values(const WrittenNumber& number, std::int64_t direction, std::int32_t decimals) {
  const auto spelt = [&](std::int64_t way, std::int64_t grain) {
    const auto ends = split_range(number.text);
    const auto end = [&](std::string_view text) { return nudged_end(text, way, grain, number.is_named); };
    return ends ? end(ends->first) + ".." + end(ends->second) : end(number.text);
  };
  std::vector<std::string> values;
  for (const std::int64_t grain : {std::int64_t{1}, kMillion / HealthScale{decimals}.point(), kMillion}) {
    std::string value = spelt(direction, grain);
    if (value != spelt(-direction, grain) && std::ranges::count(values, value) == 0) values.push_back(std::move(value));
  }
  const std::optional<Decimal> plain = plain_number(number.text);
  if (direction > 0 && plain && plain->unit == "%" && plain->millionths > 90 * kMillion &&
      plain->millionths < 100 * kMillion)
    values.emplace_back("100%");
  return values;
}

}  // namespace spar
