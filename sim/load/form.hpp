// A form lists a record's keys once. The same function then reads the record from YAML, or describes it.
//
// A codec is anything with `read(node, value, problems)`, which may throw BadValue, and `describe(value)`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "load/description.hpp"
#include "text/numbers.hpp"
#include "yaml/node.hpp"

namespace spar {

void report_bad_value(const Place& place, std::string_view key, const BadValue& bad, Problems& problems);

// These throw BadValue for a node of another kind. An empty value counts as an empty map.
const std::string& scalar_text(const Node& node);
void require_map(const Node& node);

// False if the value is bad; then the problem has been added.
template <class T, class Codec>
bool read_value(const Node& node, std::string_view key, T& value, const Codec& codec, Problems& problems) {
  try {
    codec.read(node, value, problems);
    return true;
  } catch (const BadValue& bad) {
    report_bad_value(node.place, key, bad, problems);
    return false;
  }
}

class Form {
 public:
  Form(const Node& map, Problems& problems);
  explicit Form(Description& record);

  // True if the key is given, with a good value.
  template <class T, class Codec>
  bool field(std::string_view key, T& value, const Codec& codec, std::string_view doc) {
    if (description_ != nullptr) {
      add_description(codec.describe(value), key, doc);
      return false;
    }
    const Entry* const entry = claim(key);
    return entry != nullptr && read_value(*entry->value, key, value, codec, *problems_);
  }

  // A key that is read elsewhere.
  void known_key(std::string_view key, Description description, std::string_view doc);

  [[nodiscard]] bool is_reading() const { return map_ != nullptr; }
  [[nodiscard]] bool has(std::string_view key) const { return is_reading() && map_->find(key) != nullptr; }
  // The ids that the key's map defines, ahead of reading it.
  [[nodiscard]] std::vector<std::string> names_under(std::string_view key) const;
  // The key's value as it was typed, if there is one.
  [[nodiscard]] const Node* value_of(std::string_view key) const {
    return has(key) ? map_->find(key)->value.get() : nullptr;
  }
  [[nodiscard]] Place place() const { return is_reading() ? map_->place : Place{}; }
  [[nodiscard]] SourcePtr source() const { return is_reading() ? map_->place.source : nullptr; }
  [[nodiscard]] int line() const { return is_reading() ? map_->place.line : 0; }

  // Meaningful once every field has been listed.
  [[nodiscard]] bool has_unknown_keys() const { return is_reading() && claimed_ < map_->entries.size(); }

  // Blames the key's value, or the record if it has no such key. Does nothing while describing.
  void reject(std::string_view key, const std::string& message, const std::string& hint = "") const;

  void reject_unknown_keys() const;

 private:
  const Entry* claim(std::string_view key);
  void add_description(Description description, std::string_view key, std::string_view doc);

  const Node* map_ = nullptr;
  Problems* problems_ = nullptr;
  Description* description_ = nullptr;
  std::vector<std::string_view> known_;
  std::size_t claimed_ = 0;
};

}  // namespace spar
