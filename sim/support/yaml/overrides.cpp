#include "yaml/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"
#include "yaml/syntax.hpp"

namespace spar {
namespace {

Entry* find_entry(Node& map, std::string_view key) {
  const auto found = std::ranges::find_if(map.entries, [key](const Entry& entry) { return entry.key == key; });
  return found == map.entries.end() ? nullptr : &*found;
}

bool starts_as_yaml(std::string_view text) { return text.find_first_of("[{\"'") == 0; }

NodePtr relocated(const Node& node, const Place& place) {
  Node copy = node;
  copy.place = place;
  for (NodePtr& item : copy.items) item = relocated(*item, place);
  for (Entry& entry : copy.entries) entry = {entry.key, place, relocated(*entry.value, place)};
  return std::make_shared<const Node>(std::move(copy));
}

}  // namespace

class TreeEditor::PathSetter {
 public:
  PathSetter(TreeEditor& editor, const Override& change, Problems& problems)
      : copies_(editor.copies_), change_(change), problems_(problems) {}

  // `offset` is where the part of the path that is still to be followed starts.
  NodePtr set_in(const NodePtr& node, std::size_t offset) {
    if (offset > change_.path.size()) return merged(node, change_.value);
    const std::string_view rest = std::string_view{change_.path}.substr(offset);
    const std::string_view key = rest.substr(0, rest.find('.'));
    const std::size_t next = offset + key.size() + 1;
    const Place place{change_.place.source, change_.place.line, change_.place.column + static_cast<int>(offset)};
    Copy& own = copy_of(node, place);
    Node& copy = *own.node;

    if (copy.is_scalar()) {
      problems_.add(place, fmt::format("{} is the single value {}, so it has no {}",
                                       ticked(change_.path.substr(0, offset - 1)), ticked(copy.text), ticked(key)));
    } else if (key == "*") {
      if (copy.entries.empty() && copy.items.empty())
        problems_.add(place, fmt::format("`*` matches nothing in {}", ticked(change_.path)));
      for (Entry& entry : copy.entries) entry.value = set_in(entry.value, next);
      for (NodePtr& item : copy.items) item = set_in(item, next);
    } else if (copy.is_list()) {
      set_in_list(copy, key, place, next);
    } else if (const auto [known, is_new] = own.places.emplace(key, copy.entries.size()); !is_new) {
      Entry& entry = copy.entries[known->second];
      entry.value = set_in(entry.value, next);
      if (next > change_.path.size()) entry.place = place;
    } else {
      copy.entries.push_back({std::string{key}, place, set_in(nullptr, next), next <= change_.path.size()});
    }
    return own.node;
  }

 private:
  Copy& copy_of(const NodePtr& node, const Place& place) {
    if (const auto known = copies_.find(node.get()); known != copies_.end()) return known->second;
    const auto copy = std::make_shared<Node>(
        node && node->kind != Node::Kind::empty ? *node : Node{.kind = Node::Kind::map, .place = place});
    Copy& made = copies_[copy.get()] = {copy};
    for (std::size_t index = 0; const Entry& entry : copy->entries) made.places.emplace(entry.key, index++);
    return made;
  }

  void set_in_list(Node& list, std::string_view key, const Place& place, std::size_t next) {
    std::size_t index = list.items.size();
    const char* const end = std::from_chars(key.data(), key.data() + key.size(), index).ptr;
    if (end == key.data() + key.size() && index < list.items.size()) {
      list.items[index] = set_in(list.items[index], next);
    } else {
      problems_.add(place, fmt::format("{} is not a place in this list of {}", ticked(key), list.items.size()),
                    "places count from 0");
    }
  }

  std::unordered_map<const Node*, Copy>& copies_;
  const Override& change_;
  Problems& problems_;
};

Override parse_override(std::string_view flag, std::string_view assignment) {
  const Place place = argument_place(flag, assignment);
  const std::size_t equals = assignment.find('=');
  const std::string_view text = equals == std::string_view::npos ? "" : trimmed(assignment.substr(equals + 1));
  if (text.empty() || equals == 0) {
    throw InputError({place, "this is not PATH=VALUE", fmt::format("for example: {} abilities.jab.damage=12", flag)});
  }
  return make_override(std::string{trimmed(assignment.substr(0, equals))}, place, text,
                       {place.source, 1, static_cast<int>(equals) + 2});
}

Override make_override(std::string path, Place path_place, std::string_view text, const Place& value_place) {
  Node value{.kind = Node::Kind::scalar, .text = std::string{text}};
  if (starts_as_yaml(text)) {
    Problems problems;
    value = *parse_yaml(argument_place(path, text).source, problems);
    problems.throw_if_any();
  }
  return {std::move(path), std::move(path_place), relocated(value, value_place)};
}

std::string Override::value_text() const {
  const std::string& text = value->text;
  return !text.empty() && !starts_as_yaml(text) && trimmed(text) == text ? text : to_flow_text(*value);
}

Overrides overrides_in(const Node& set, Problems& problems) {
  if (set.is_scalar() || set.is_list()) {
    problems.add(set.place, "`set` takes a map of paths to values", "for example: set: {abilities.jab.damage: 12}");
  }
  Overrides overrides;
  for (const Entry& entry : set.entries) overrides.push_back({entry.key, entry.place, entry.value});
  return overrides;
}

NodePtr merged(const NodePtr& base, const NodePtr& over) {
  if (!base || !base->is_map() || !over->is_map()) return over;
  Node copy = *base;
  for (const Entry& entry : over->entries) {
    if (Entry* const existing = find_entry(copy, entry.key)) {
      *existing = {entry.key, entry.place, merged(existing->value, entry.value)};
    } else {
      copy.entries.push_back(entry);
    }
  }
  return std::make_shared<const Node>(std::move(copy));
}

void TreeEditor::set(const Override& change, Problems& problems) {
  const std::vector<std::string_view> keys = split(change.path, '.');
  if (std::ssize(keys) > kDeepestNesting) throw InputError(nested_too_deeply(change.place));
  if (std::ranges::find(keys, "") != keys.end()) {
    problems.add(change.place, fmt::format("the path {} has an empty part", ticked(change.path)));
    return;
  }
  tree_ = PathSetter{*this, change, problems}.set_in(tree_, 0);
}

NodePtr overridden(const NodePtr& tree, const Override& change, Problems& problems) {
  TreeEditor editor{tree};
  editor.set(change, problems);
  return editor.tree();
}

NodePtr scalar_node(std::string_view text, const Place& place) {
  return std::make_shared<const Node>(Node{Node::Kind::scalar, place, std::string{text}});
}

NodePtr without_keys(const Node& map, std::initializer_list<std::string_view> keys) {
  Node copy = map;
  if (copy.kind == Node::Kind::empty) copy.kind = Node::Kind::map;
  std::erase_if(copy.entries, [&](const Entry& entry) { return std::ranges::count(keys, entry.key) > 0; });
  return std::make_shared<const Node>(std::move(copy));
}

}  // namespace spar
