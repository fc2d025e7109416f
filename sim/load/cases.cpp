#include "load/cases.hpp"

#include <fmt/format.h>

#include <map>

#include "load/composites.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostCases = 1000;

bool starts_a_name(char letter) {
  return letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

std::size_t length_of_name(std::string_view text) {
  if (text.empty() || !starts_a_name(text.front())) return 0;
  const auto is_in_name = [](char letter) { return starts_a_name(letter) || (letter >= '0' && letter <= '9'); };
  return static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_name) - text.begin());
}

// The `$NAME` or `${NAME}` that a text starts with. It has no name if the text starts with neither.
struct Placeholder {
  std::string_view name;
  std::size_t length = 1;
};

Placeholder placeholder_at(std::string_view text) {
  if (!text.starts_with("${"))
    return {text.substr(1, length_of_name(text.substr(1))), length_of_name(text.substr(1)) + 1};
  const std::size_t length = length_of_name(text.substr(2));
  return length > 0 && text.substr(length + 2).starts_with('}') ? Placeholder{text.substr(2, length), length + 3}
                                                                : Placeholder{};
}

std::int64_t bulk_of(const Node& node) {
  std::int64_t bulk = 1 + std::ssize(node.text) / 4;
  for (const NodePtr& item : node.items) bulk += bulk_of(*item);
  for (const Entry& entry : node.entries) bulk += 1 + bulk_of(*entry.value);
  return bulk;
}

class CaseFiller {
 public:
  CaseFiller(const Entry& chosen, Problems& problems) : name_(chosen.key), problems_(problems) {
    if (const Entry* const with = chosen.value->find("with")) with_ = *with->value;
  }

  // Shares every part that has no `$`.
  NodePtr filled(const NodePtr& node) {
    if (node->is_scalar()) return filled_scalar(node);
    Node copy = *node;
    bool has_changed = false;
    const auto fill = [&](NodePtr& part) {
      NodePtr made = filled(part);
      has_changed = has_changed || made != part;
      part = std::move(made);
    };
    for (NodePtr& item : copy.items) fill(item);
    for (Entry& entry : copy.entries) {
      fill(entry.value);
      if (entry.key.find('$') == std::string::npos) continue;
      std::string key = filled_text(entry.key, entry.place);
      if (key != entry.key && copy.find(key) != nullptr)
        problems_.add(entry.place, fmt::format("in the case {}, {} is a duplicate key", ticked(name_), ticked(key)));
      entry.key = std::move(key);
      has_changed = true;
    }
    return has_changed ? std::make_shared<const Node>(std::move(copy)) : node;
  }

 private:
  NodePtr filled_scalar(const NodePtr& node) {
    const std::string& text = node->text;
    if (text.find('$') == std::string::npos) return node;
    const Placeholder first = text.front() == '$' ? placeholder_at(text) : Placeholder{};
    if (first.name.empty() || first.length < text.size())
      return scalar_node(filled_text(text, node->place), node->place);
    const NodePtr value = look_up(first.name, node->place);
    return value ? value : node;
  }

  std::string filled_text(std::string_view rest, const Place& place) {
    std::string text;
    for (std::size_t sign = rest.find('$'); sign != std::string_view::npos; sign = rest.find('$')) {
      text += rest.substr(0, sign);
      rest.remove_prefix(sign);
      const Placeholder found = placeholder_at(rest);
      if (found.name.empty()) {
        text += '$';
      } else if (const NodePtr value = look_up(found.name, place)) {
        text += value->is_scalar() ? value->text : to_flow_text(*value);
      }
      rest.remove_prefix(rest.starts_with("$$") ? 2 : found.length);
    }
    return text.append(rest);
  }

  NodePtr look_up(std::string_view name, const Place& place) {
    constexpr std::int64_t kMostBulk = 2'000'000;
    if (const Entry* const entry = with_.find(name)) {
      bulk_ += bulk_of(*entry->value);
      if (bulk_ > kMostBulk)
        throw InputError({place, "the file is over the limit of 2 million nodes, with every `$NAME` filled in"});
      return entry->value;
    }
    std::vector<std::string> known;
    for (const Entry& entry : with_.entries) known.push_back(entry.key);
    problems_.add(place,
                  fmt::format("unknown {}: the case {} has no such name under `with`", ticked("$" + std::string{name}),
                              ticked(name_)),
                  known.empty() ? "write `$$` for a dollar sign" : hint_for(name, known));
    return nullptr;
  }

  std::string name_;
  Node with_;
  Problems& problems_;
  std::int64_t bulk_ = 0;
};

void check_case_entry(const Entry& entry, Problems& problems) {
  try {
    require_id(entry.key);
    if (entry.key.find_first_of("/\\") != std::string::npos) throw BadValue("a case's name cannot have a slash in it");
    require_map(*entry.value);
    const Entry* const with = entry.value->find("with");
    if (with == nullptr) return;
    require_map(*with->value);
    for (const Entry& given : with->value->entries) {
      if (!given.key.empty() && length_of_name(given.key) == given.key.size()) continue;
      problems.add(given.place, ticked(given.key) + " cannot follow a `$`",
                   "use letters, digits and `_`, and leave the `$` out here");
    }
  } catch (const BadValue& bad) {
    report_bad_value(entry.place, entry.key, bad, problems);
  }
}

// Beside `with` and `set`, each of its keys is a path.
Overrides changes_of(const Node& chosen, Problems& problems) {
  Overrides changes;
  for (const Entry& entry : chosen.entries) {
    if (entry.key == "set") {
      std::ranges::copy(overrides_in(*entry.value, problems), std::back_inserter(changes));
    } else {
      changes.push_back({entry.key, entry.place, entry.value});
    }
  }
  return changes;
}

}  // namespace

std::vector<CaseName> cases_in(const Document& document) {
  const Entry* const cases = document.root->find("cases");
  if (cases == nullptr) return {};
  const std::vector<Entry>& entries = cases->value->entries;
  if (entries.empty())
    throw InputError(
        {cases->place, "`cases` takes a map of names to changes", "for example: cases: {near: {with: {x: 24}}}"});
  if (entries.size() > kMostCases)
    throw InputError({cases->place, "`cases` is over the limit of " + counted(std::int64_t{kMostCases}, "case")});
  Problems problems;
  std::vector<CaseName> names;
  std::map<std::string, const Entry*> by_folded_name;
  for (const Entry& entry : entries) {
    check_case_entry(entry, problems);
    if (const auto [first, is_new] = by_folded_name.emplace(folded(entry.key), &entry); !is_new) {
      problems.add(
          entry.place,
          fmt::format("the cases {} and {} would share a golden", ticked(first->second->key), ticked(entry.key)),
          "names must differ by more than letter case; rename one");
    }
    names.push_back({entry.key, entry.place});
  }
  problems.throw_if_any();
  return names;
}

LoadOptions with_case(LoadOptions options, const std::string& name) {
  if (name.empty()) return options;
  const Place place = argument_place("--case", name);
  std::erase_if(options.overrides, [](const Override& change) { return change.path == kCasePath; });
  options.overrides.insert(options.overrides.begin(),
                           Override{std::string{kCasePath}, place, scalar_node(name, place)});
  return options;
}

ChosenCase choose_case(const Document& document, const Overrides& overrides, Problems& problems) {
  const Node* choice = nullptr;
  for (const Override& change : overrides) choice = change.path == kCasePath ? change.value.get() : choice;
  const Entry* const cases = document.root->find("cases");
  if (cases == nullptr && choice == nullptr) return {document.root};
  if (cases == nullptr) throw InputError({choice->place, ticked(document.path.string(), 200) + " has no `cases`"});
  const Entry* const chosen = choice != nullptr ? cases->value->find(choice->text) : nullptr;
  if (chosen == nullptr) {
    const std::vector<std::string> names = names_in(cases_in(document));
    if (choice != nullptr)
      throw InputError({choice->place, "unknown case " + ticked(choice->text), hint_for(choice->text, names)});
    throw InputError({cases->place, "this scenario has cases, and none was chosen",
                      "add `--case NAME`, with one of: " + cut_to(printable(joined(names, ", ")), 400)});
  }
  Problems unfilled;
  check_case_entry(*chosen, unfilled);
  unfilled.throw_if_any();
  CaseFiller filler{*chosen, unfilled};
  ChosenCase result{filler.filled(without_keys(*document.root, {"cases"})),
                    changes_of(*filler.filled(without_keys(*chosen->value, {"with"})), problems)};
  unfilled.throw_if_any();
  return result;
}

Description describe_cases() {
  const Description one{.shape = Shape::record,
                        .children = {{.name = "with", .doc = "The value of each `$NAME`"},
                                     {.name = "set", .doc = "Changes to single values, by path"},
                                     {.name = "*", .doc = "A change, as under `set`"}}};
  return {.shape = Shape::named, .prototype = {one}};
}

}  // namespace spar
