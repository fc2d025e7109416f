// Codecs made of other codecs: records, lists, maps of named things, and references to those.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/base/shared.hpp"
#include "core/base/table.hpp"
#include "load/scalars.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {

template <class Rows>
std::vector<std::string> names_in(const Rows& rows) {
  std::vector<std::string> names;
  names.reserve(rows.size());
  for (const auto& row : rows) names.push_back(row.name);
  return names;
}

inline BadValue unknown_name(std::string_view noun, std::string_view name, const std::vector<std::string>& known) {
  return BadValue("unknown " + std::string{noun} + " " + ticked(name), hint_for(name, known));
}

// `fill(form, value)` lists the record's fields.
template <class Fill>
struct RecordCodec {
  Fill fill;

  template <class T>
  void read(const Node& node, T& value, Problems& problems) const {
    Form form{node, problems};  // NOLINT(misc-const-correctness): `fill` changes it.
    fill(form, value);
    form.reject_unknown_keys();
  }

  template <class T>
  [[nodiscard]] Description describe(const T& value) const {
    Description description;
    Form form{description};  // NOLINT(misc-const-correctness): `fill` changes it.
    T copy = value;
    fill(form, copy);
    return description;
  }
};

template <class Fill>
RecordCodec<Fill> record(Fill fill) {
  return {fill};
}

// A single value counts as a list of one.
template <class ItemCodec>
struct ListCodec {
  std::string_view noun;
  ItemCodec item;

  template <class T>
  void read(const Node& node, std::vector<T>& list, Problems& problems) const {
    if (node.is_map())
      throw BadValue("expected a list, not a map", "start each entry with `- `, or use square brackets");
    list.clear();
    list.reserve(node.items.size());
    const auto add = [&](const Node& given) {
      T value{};
      if (read_value(given, noun, value, item, problems)) list.push_back(std::move(value));
    };
    if (node.is_scalar()) add(node);
    for (const NodePtr& given : node.items) add(*given);
  }

  template <class T>
  [[nodiscard]] Description describe(const std::vector<T>& list) const {
    Description description{.shape = Shape::list, .prototype = {item.describe(T{})}};
    description.or_text = description.prototype.front().shape != Shape::record;
    std::vector<std::string> values;
    for (const T& value : list) {
      description.children.push_back(item.describe(value));
      values.push_back(description.children.back().value);
    }
    if (description.or_text || list.empty()) description.value = "[" + joined(values, ", ") + "]";
    return description;
  }
};

template <class ItemCodec>
ListCodec<ItemCodec> list_of(std::string_view noun, ItemCodec item) {
  return {noun, item};
}

// Reports the problem and returns false if the entry cannot define a thing of that name.
bool defines_name(const Node& map, const Entry& entry, std::string_view noun, Problems& problems);

// A map from ids to rows that have a `name`. `none` removes an inherited row.
template <class Fill>
struct NamedCodec {
  std::string_view noun;
  std::size_t most = 0;
  RecordCodec<Fill> row;

  template <class Rows>
  void read(const Node& node, Rows& rows, Problems& problems) const {
    if (node.is_scalar() && node.text == "none") return;
    require_map(node);
    if (node.entries.size() > most)
      throw BadValue("over the limit of " + counted(static_cast<std::int64_t>(most), noun));
    for (const Entry& entry : node.entries) {
      if (entry.value->text == "none" || !defines_name(node, entry, noun, problems)) continue;
      typename Rows::value_type value{};
      value.name = entry.key;
      read_value(*entry.value, entry.key, value, row, problems);
      rows.push_back(std::move(value));
    }
  }

  template <class Rows>
  [[nodiscard]] Description describe(const Rows& rows) const {
    Description description{.shape = Shape::named, .prototype = {row.describe(typename Rows::value_type{})}};
    for (const auto& value : rows) {
      description.children.push_back(row.describe(value));
      description.children.back().name = value.name;
    }
    if (rows.empty()) description.value = "{}";
    return description;
  }
};

template <class Fill>
NamedCodec<Fill> named(std::string_view noun, std::size_t most, Fill fill) {
  return {noun, most, {fill}};
}

// The name of a row, in any letter case.
template <class IdType, class Row>
struct ReferenceCodec {
  std::string_view noun;
  const Table<IdType, Row>& table;
  bool is_optional = false;

  [[nodiscard]] IdType find(std::string_view name) const {
    if (const IdType id = table.find(name)) return id;
    for (const IdType id : table.ids()) {
      if (folded(table[id].name) == folded(name)) return id;
    }
    if (is_optional && folded(name) == "none") return {};
    throw unknown_name(noun, name, names_in(table));
  }

  void read(const Node& node, IdType& id, Problems& /*problems*/) const { id = find(scalar_text(node)); }

  [[nodiscard]] Description describe(IdType id) const {
    return {.shape = Shape::text, .value = id ? yaml_scalar(table[id].name) : "none"};
  }

  [[nodiscard]] ReferenceCodec or_none() const { return {noun, table, true}; }
};

template <class IdType, class Row>
ReferenceCodec<IdType, Row> one_of(std::string_view noun, const Table<IdType, Row>& table) {
  return {noun, table};
}

// A value that is absent unless it is given. `none` removes an inherited one.
template <class Inner>
struct OptionalCodec {
  Inner inner;

  template <class T>
  void read(const Node& node, Shared<T>& held, Problems& problems) const {
    held.clear();
    if (node.is_scalar() && node.text == "none") return;
    T value{};
    inner.read(node, value, problems);
    held = Shared{std::move(value)};
  }

  template <class T>
  [[nodiscard]] Description describe(const Shared<T>& held) const {
    Description description = inner.describe(held ? *held : T{});
    if (!held) description.value = "none";
    description.or_text = true;
    if (description.shape == Shape::quantity) description.shape = Shape::formula;
    return description;
  }
};

template <class Inner>
OptionalCodec<Inner> optional(Inner inner) {
  return {inner};
}

// A record that is described by only those of its keys that differ from the usual.
template <class Inner>
struct TerseCodec {
  Inner inner;
  std::string_view needed;  // A key that cannot be left out, even with its usual value.

  template <class T>
  void read(const Node& node, T& value, Problems& problems) const {
    inner.read(node, value, problems);
  }

  template <class T>
  [[nodiscard]] Description describe(const T& value) const {
    Description description = inner.describe(value);
    if (value == T{}) return description;
    const Description usual = inner.describe(T{});
    std::erase_if(description.children, [&](const Description& key) {
      return key.name != needed && std::ranges::count(usual.children, key) > 0;
    });
    return description;
  }
};

template <class Inner>
TerseCodec<Inner> terse(Inner inner, std::string_view needed) {
  return {inner, needed};
}

// For a value that is only ever read: `read_one(node, value, problems)`.
template <class Read>
struct CustomCodec {
  Shape shape;
  Read read_one;

  template <class T>
  void read(const Node& node, T& value, Problems& problems) const {
    read_one(node, value, problems);
  }

  template <class T>
  [[nodiscard]] Description describe(const T& /*value*/) const {
    return {.shape = shape};
  }
};

template <class Read>
CustomCodec<Read> custom(Shape shape, Read read_one) {
  return {shape, read_one};
}

}  // namespace spar
