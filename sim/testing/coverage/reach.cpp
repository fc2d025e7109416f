#include "coverage/reach.hpp"

#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr auto kNamedSections = std::to_array<std::string_view>(
    {"abilities", "buffs", "passives", "projectiles", "zones", "kits", "policies", "items"});

void append_words(const Node& node, std::string& words) {
  if (node.is_scalar()) words.append(node.text).append("\n");
  for (const NodePtr& item : node.items) append_words(*item, words);
  for (const Entry& entry : node.entries) append_words(*entry.value, words.append(entry.key).append("\n"));
}

}  // namespace

Reach::Reach(const Node& scenario, const Node& rules) {
  struct Row {
    const Entry* section;
    const Entry* entry;
    std::string name;
  };
  std::vector<Row> rows;
  std::string words = "player\nnpc\n";
  for (const Entry& entry : scenario.entries) {
    if (entry.key != "title" && entry.key != "rules") append_words(*entry.value, words);
  }
  for (const Entry& section : rules.entries) {
    if (std::ranges::count(kNamedSections, section.key) == 0) {
      append_words(*section.value, words);
      continue;
    }
    for (const Entry& entry : section.value->entries) rows.push_back({&section, &entry, folded(entry.key)});
  }
  while (!words.empty()) {
    const std::string latest = folded(std::exchange(words, {}));
    std::erase_if(rows, [&](const Row& row) {
      const bool is_named = latest.find(row.name) != std::string::npos;
      if (is_named) append_words(*row.entry->value, words);
      return is_named;
    });
  }
  for (const Row& row : rows) unreached_.emplace(row.section->key, row.entry->key);
}

bool Reach::may_use(const WrittenValue& value) const {
  return value.keys.size() < 2 || !unreached_.contains({value.keys[0], value.keys[1]});
}

}  // namespace spar
