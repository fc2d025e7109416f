#include "load/expectations.hpp"

#include <limits>

#include "hud/colour.hpp"
#include "hud/layout.hpp"
#include "load/composites.hpp"
#include "play/paths.hpp"

namespace spar {
namespace {

Pattern text_pattern(std::string_view text) { return {.text = std::string{text}}; }

template <class ItemPattern>
Pattern list_pattern(const Node& node, const ItemPattern& item_pattern) {
  if (!node.is_list()) throw BadValue("expected a list in square brackets");
  Pattern list{.kind = ValueKind::list};
  for (const NodePtr& item : node.items) list.items.push_back(item_pattern(scalar_text(*item)));
  return list;
}

// Whether the path reads `none` when what it describes is not there.
bool can_be_absent(const StatePath& path) {
  return path.subject() == Subject::object || path.path.ends_with(".countdown") || path.path.ends_with(".duration") ||
         path.path.starts_with("hud.mode.") || path.type == PathType::mode || path.type == PathType::text;
}

std::int64_t parse_millionths(std::string_view text) { return within_limits(kNumbers).checked(text); }

// In the rule set's units. An end of a range that lies between two of them is moved inwards.
Pattern health_pattern(std::string_view text, std::int32_t decimals) {
  if (decimals == 0) return number_pattern(text, parse_whole);
  Pattern pattern = number_pattern(text, parse_millionths);
  const std::int64_t unit = HealthScale{decimals}.in_points(1).raw;
  if (pattern.low == pattern.high && pattern.low % unit != 0) checked_amount(format_decimal(pattern.low), decimals);
  pattern.low = pattern.low / unit + (pattern.low % unit > 0 ? 1 : 0);
  pattern.high = pattern.high / unit - (pattern.high % unit < 0 ? 1 : 0);
  return pattern;
}

Pattern pattern_for(const Node& node, const StatePath& path, const Rules& rules, bool is_of_newcomer) {
  if (node.is_scalar() && (can_be_absent(path) || is_of_newcomer) && ascii_lower(node.text) == "none")
    return text_pattern("none");
  const auto word = [&](std::string_view text) { return text_pattern(path.words[choose(text, path.words)]); };
  const auto number = [](std::string_view text) { return number_pattern(text, parse_whole); };
  switch (path.type) {
    case PathType::number: return number(scalar_text(node));
    case PathType::health: return health_pattern(scalar_text(node), rules.decimals);
    case PathType::stat: return number_pattern(scalar_text(node), parse_millionths);
    case PathType::duration: return number_pattern(scalar_text(node), parse_milliseconds);
    case PathType::boolean: {
      const int truth = parse_boolean(scalar_text(node)) ? 1 : 0;
      return {.kind = ValueKind::boolean, .low = truth, .high = truth};
    }
    case PathType::colour: return text_pattern(to_hex(parse_colour(scalar_text(node))));
    case PathType::word: return word(scalar_text(node));
    case PathType::mode: return text_pattern(rules.modes[one_of("mode", rules.modes).find(scalar_text(node))].name);
    case PathType::point: PairCodec::require_pair(node); return list_pattern(node, number);
    case PathType::rect:
      if (node.items.size() != 4) throw BadValue("expected [x, y, width, height]");
      return list_pattern(node, number);
    case PathType::hearts:
      if (std::ssize(node.items) != kHeartCount)
        throw BadValue("expected five hearts, such as [full, full, half, empty, empty]");
      return list_pattern(node, word);
    case PathType::items: return list_pattern(node, text_pattern);
    case PathType::text: break;
  }
  return text_pattern(scalar_text(node));
}

std::int32_t find_subject(const Cast& cast, Subject subject, const std::string& name) {
  if (subject == Subject::npc) return cast.npc(name).raw;
  if (const ObjectId object = cast.find(name).value_or(Aim{}).object; object && subject == Subject::object)
    return object.raw;
  std::vector<std::string> known;
  for (const auto id : ids_of(cast.stage(), subject)) {
    known.push_back(name_of(cast.stage(), subject, id.raw));
    if (known.back() == name) return id.raw;
  }
  throw unknown_name(name_of(subject), name, known);
}

// Splits `npcs.guard.hp` into the path `npcs.*.hp` and the guard's id.
const StatePath& resolve_path(const std::string& typed, const Cast& cast, Expectation& expectation) {
  const std::vector<std::string_view> parts = split(typed, '.');
  const std::size_t start = prefix_of(subject_of(typed)).size();
  const std::size_t end = start > 0 ? typed.find('.', start) : std::string::npos;
  const std::string id = end != std::string::npos ? typed.substr(start, end - start) : "ID";
  std::string general = typed;
  if (end != std::string::npos) {
    const std::optional<ActorName> newcomer = subject_of(typed) == Subject::npc ? cast.find_newcomer(id) : std::nullopt;
    if (newcomer) {
      expectation.newcomer = *newcomer;
    } else {
      expectation.subject = find_subject(cast, subject_of(typed), id);
    }
    general.replace(start, id.size(), "*");
  }
  for (const std::string_view prefix : {"player.stats.", "npcs.*.stats."}) {
    if (!general.starts_with(prefix)) continue;
    expectation.stat = one_of("stat", cast.stage().rules.stats).find(general.substr(prefix.size()));
    general = std::string{prefix} + "*";
  }
  if (const StatePath* const path = find_state_path(general)) return *path;

  std::vector<std::string> known;
  for (const StatePath& path : state_paths()) {
    std::string spelt{path.path};
    if (path.subject() != Subject::nobody) spelt.replace(spelt.find('*'), 1, id);
    known.push_back(std::move(spelt));
  }
  if (closest_name(typed, known).empty()) {
    std::vector<std::string> siblings = known;
    std::erase_if(siblings, [&](const std::string& path) { return !path.starts_with(parts.front()); });
    if (!siblings.empty()) known = siblings;
  }
  throw unknown_name("state path", typed, known);
}

// Paths may be written whole, or nested as `--json` prints them.
void read_expectations(const Node& map, const std::string& prefix, const Cast& cast,
                       std::vector<Expectation>& expectations, Problems& problems) {
  for (const Entry& entry : map.entries) {
    const std::string typed = prefix + entry.key;
    if (!entry.value->entries.empty()) {
      read_expectations(*entry.value, typed + ".", cast, expectations, problems);
      continue;
    }
    const StatePath* path = nullptr;
    try {
      Expectation expectation{.line = entry.place.line};
      path = &resolve_path(typed, cast, expectation);
      expectation.path = path->path;
      expectation.pattern =
          pattern_for(*entry.value, *path, cast.stage().rules, static_cast<bool>(expectation.newcomer.archetype));
      expectation.written = entry.value->is_scalar() ? entry.value->text : to_flow_text(*entry.value);
      expectations.push_back(std::move(expectation));
    } catch (const BadValue& bad) {
      path != nullptr ? report_bad_value(entry.value->place, typed, bad, problems)
                      : problems.add(entry.place, bad.what(), bad.hint);
    }
  }
}

}  // namespace

Pattern number_pattern(std::string_view text, std::int64_t (*parse)(std::string_view)) {
  constexpr std::int64_t kLeast = std::numeric_limits<std::int64_t>::min();
  constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
  const auto between = [](std::int64_t low, std::int64_t high, bool negated = false) {
    return Pattern{.kind = ValueKind::number, .low = low, .high = high, .negated = negated};
  };
  text = trimmed(text);
  if (const auto ends = split_range(text)) {
    if (parse(ends->first) > parse(ends->second))
      throw BadValue(ticked(text) + " runs backwards", "put the smaller end first");
    return between(parse(ends->first), parse(ends->second));
  }
  const std::string_view sign = text.substr(0, text.find_first_not_of("<>=!"));
  const std::int64_t number = parse(text.substr(sign.size()));
  if (sign == "<") return between(kLeast, number - 1);
  if (sign == "<=") return between(kLeast, number);
  if (sign == ">") return between(number + 1, kMost);
  if (sign == ">=") return between(number, kMost);
  if (sign.empty() || sign == "=" || sign == "==" || sign == "!=") return between(number, number, sign == "!=");
  throw BadValue(ticked(sign) + " is not a comparison", "choose from: <, <=, >, >=, ==, !=");
}

void ExpectationsCodec::read(const Node& node, std::vector<Expectation>& expectations, Problems& problems) const {
  require_map(node);
  if (node.entries.empty()) throw BadValue("this checks nothing", "for example: expect: {player.hp: 90}");
  read_expectations(node, "", cast, expectations, problems);
}

Description ExpectationsCodec::describe(const std::vector<Expectation>& /*expectations*/) {
  Description description{.shape = Shape::record};
  for (const StatePath& path : state_paths()) description.children.push_back({.name = std::string{path.path}});
  for (const char* const nested : {"player", "npcs", "objects", "rooms", "doors", "objectives", "hud"})
    description.children.push_back({.name = nested});
  return description;
}

}  // namespace spar
