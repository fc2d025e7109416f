#include "load/rules_text.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

// Empty for what is written as a block.
std::string one_line_value(const Description& node) { return node.shape == Shape::list ? flow_text(node) : node.value; }

void write_block(const Description& parent, std::size_t indent, std::set<std::string>& explained, std::string& yaml) {
  constexpr std::size_t kCommentColumn = 32;
  for (const Description& node : parent.children) {
    const std::string value = one_line_value(node);
    std::string line = std::string(indent, ' ') + yaml_scalar(node.name) + (value.empty() ? ":" : ": " + value);
    if (!node.doc.empty() && explained.insert(node.name + node.doc).second) {
      line += std::string(kCommentColumn - std::min(display_width(line), kCommentColumn - 2), ' ') + "# " + node.doc;
    }
    yaml += line + "\n";
    if (value.empty()) write_block(node, indent + 2, explained, yaml);
  }
}

void flatten(const Description& parent, const std::string& prefix, std::vector<RuleValue>& values) {
  for (const Description& node : parent.children) {
    if (const std::string value = one_line_value(node); !value.empty()) {
      values.push_back({prefix + node.name, value});
    } else {
      flatten(node, prefix + node.name + ".", values);
    }
  }
}

}  // namespace

std::string flow_text(const Description& node) {
  if (!node.value.empty()) return node.value;
  std::vector<std::string> parts;
  for (const Description& child : node.children)
    parts.push_back((node.shape == Shape::list ? "" : yaml_scalar(child.name) + ": ") + flow_text(child));
  return node.shape == Shape::list ? "[" + joined(parts, ", ") + "]" : "{" + joined(parts, ", ") + "}";
}

std::string to_yaml(const RuleSet& set) {
  std::string yaml = fmt::format("spar: {}\n", kYamlFormatVersion);
  std::set<std::string> explained;
  write_block(describe_rule_set(set), 0, explained, yaml);
  return yaml;
}

std::vector<RuleValue> rule_values(const RuleSet& set) {
  std::vector<RuleValue> values;
  flatten(describe_rule_set(set), "", values);
  std::erase_if(values, [](const RuleValue& value) { return value.path == "title"; });
  return values;
}

std::vector<RuleDifference> diff_rule_sets(const RuleSet& first, const RuleSet& second) {
  std::vector<RuleDifference> rows;
  std::map<std::string, std::size_t> row_of;
  for (const RuleValue& value : rule_values(first)) {
    row_of[value.path] = rows.size();
    rows.push_back({.path = value.path, .first = value.value});
  }
  for (const RuleValue& value : rule_values(second)) {
    const auto [row, is_new] = row_of.emplace(value.path, rows.size());
    if (is_new) rows.push_back({.path = value.path});
    rows[row->second].second = value.value;
  }
  std::erase_if(rows, [](const RuleDifference& row) { return row.first == row.second; });
  return rows;
}

}  // namespace spar
