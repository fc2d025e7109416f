#include "load/form.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// Inside braces, `at: 1,5s` is the key `at` and then a key `5s` with no value.
bool is_tail_of_decimal_comma(const Node& map, const Entry& entry) {
  if (&entry == map.entries.data() || entry.value->kind != Node::Kind::empty) return false;
  const std::string& before = (&entry - 1)->value->text;
  return !entry.key.empty() && is_digit(entry.key.front()) && !before.empty() && is_digit(before.back());
}

bool is_followed_by_unquoted_colour(const Place& key) {
  const std::string_view line = key.source->line(key.line);
  const std::size_t hash = line.find(" #", static_cast<std::size_t>(std::max(key.column - 1, 0)));
  return hash != std::string_view::npos && hash + 2 < line.size() && line[hash + 2] != ' ';
}

}  // namespace

void report_bad_value(const Place& place, std::string_view key, const BadValue& bad, Problems& problems) {
  problems.add(place, fmt::format("{}: {}", ticked(key), bad.what()), bad.hint);
}

const std::string& scalar_text(const Node& node) {
  if (node.is_scalar()) return node.text;
  if (node.kind != Node::Kind::empty) {
    throw BadValue(fmt::format("expected a single value, not a {}", node.is_list() ? "list" : "map"));
  }
  if (is_followed_by_unquoted_colour(node.place)) {
    throw BadValue("the value is missing, because # starts a comment", "put quotes around it, as in \"#00ccff\"");
  }
  throw BadValue("the value is missing");
}

void require_map(const Node& node) {
  if (node.is_list())
    throw BadValue("expected keys with values, not a list", "leave out the dashes or square brackets");
  if (node.is_scalar()) {
    throw BadValue(fmt::format("expected keys with values, not {}", ticked(node.text)),
                   "write `key: value`, with a space after the colon");
  }
}

Form::Form(const Node& map, Problems& problems) : map_(&map), problems_(&problems) {
  require_map(map);
  known_.reserve(32);
}

Form::Form(Description& record) : description_(&record) { record.shape = Shape::record; }

void Form::known_key(std::string_view key, Description description, std::string_view doc) {
  if (is_reading()) {
    claim(key);
  } else {
    add_description(std::move(description), key, doc);
  }
}

std::vector<std::string> Form::names_under(std::string_view key) const {
  std::vector<std::string> names;
  if (!has(key)) return names;
  for (const Entry& entry : map_->find(key)->value->entries) {
    if (entry.value->text != "none" && !entry.implied) names.push_back(entry.key);
  }
  return names;
}

void Form::reject(std::string_view key, const std::string& message, const std::string& hint) const {
  if (!is_reading()) return;
  const Entry* const entry = map_->find(key);
  problems_->add(entry != nullptr ? entry->value->place : map_->place, message, hint);
}

void Form::reject_unknown_keys() const {
  if (!has_unknown_keys()) return;
  const std::vector<std::string> known(known_.begin(), known_.end());
  for (const Entry& entry : map_->entries) {
    if (std::ranges::find(known, entry.key) != known.end()) continue;
    if (is_tail_of_decimal_comma(*map_, entry)) {
      problems_->add(entry.place,
                     fmt::format("{} has a comma in it", ticked((&entry - 1)->value->text + "," + entry.key)),
                     "write a decimal point, as in 1.5, and no thousands separator");
    } else if (entry.key.find(')') != std::string::npos && entry.value->kind == Node::Kind::empty) {
      problems_->add(entry.place, fmt::format("unknown key {}", ticked(entry.key)), kQuoteFormulaHint);
    } else if (entry.key.find(':') != std::string::npos) {
      problems_->add(entry.place, fmt::format("unknown key {}", ticked(entry.key)), "put a space after the colon");
    } else {
      problems_->add(entry.place, fmt::format("unknown key {}", ticked(entry.key)), hint_for(entry.key, known));
    }
  }
}

const Entry* Form::claim(std::string_view key) {
  known_.push_back(key);
  const Entry* const entry = map_->find(key);
  if (entry != nullptr) ++claimed_;
  return entry;
}

void Form::add_description(Description description, std::string_view key, std::string_view doc) {
  description.name = key;
  description.doc = doc;
  description_->children.push_back(std::move(description));
}

}  // namespace spar
