#include "golden/selection.hpp"

#include <fmt/format.h>

#include "golden/last_failed.hpp"
#include "golden/validation.hpp"
#include "io/watch.hpp"
#include "load/file_kind.hpp"
#include "os/text.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

std::vector<std::string> scalars_at(const Node& root, std::string_view key) {
  std::vector<std::string> texts;
  if (const Entry* const entry = root.find(key)) {
    if (entry->value->is_scalar()) texts.push_back(entry->value->text);
    for (const NodePtr& item : entry->value->items) texts.push_back(item->text);
  }
  return texts;
}

template <class Match>
bool any_pair_matches(const std::vector<std::string>& wanted, const std::vector<std::string>& texts,
                      const Match& match) {
  return wanted.empty() || std::ranges::any_of(wanted, [&](const std::string& each) {
           return std::ranges::any_of(texts,
                                      [&](const std::string& text) { return match(folded(each), folded(text)); });
         });
}

// The brackets in `reach.yaml[near]` hold a case's name, and not a choice of letters.
std::string pattern_of(std::string part) {
  for (const std::string_view opening : {".yaml[", ".yml["}) {
    if (const std::size_t found = part.find(opening); found != std::string::npos)
      part.insert(found + opening.size() - 1, "\\");
  }
  return "*" + part + "*";
}

NodePtr keys_of(const Case& candidate) {
  const Document document = candidate.document();
  if (candidate.chosen.name.empty()) return document.root;
  Problems reported_later;
  return scenario_ingredients_of(document, with_case({}, candidate.chosen.name).overrides, reported_later).root;
}

bool is_selected(const Case& candidate, const Selection& selection) {
  if (selection.case_name && candidate.chosen.name != *selection.case_name) return false;
  if (selection.filters.empty() && selection.tags.empty()) return true;
  std::vector<std::string> names{candidate.id()};
  std::vector<std::string> tags = selection.tags;  // A file that cannot be read may have any tag, so it is reported.
  try {
    const NodePtr root = keys_of(candidate);
    for (const std::string& title : scalars_at(*root, "title")) names.push_back(title);
    tags = scalars_at(*root, "tags");
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): checking the case reports it.
  }
  const auto holds = [](const std::string& part, const std::string& text) {
    return text.find(part) != std::string::npos || os::matches_wildcards(pattern_of(part), text);
  };
  return any_pair_matches(selection.filters, names, holds) && any_pair_matches(selection.tags, tags, std::equal_to{});
}

std::vector<const Case*> share_of(const std::vector<const Case*>& cases, Shard shard) {
  std::vector<const Case*> share;
  for (std::int64_t place = shard.index - 1; place < std::ssize(cases); place += shard.count)
    share.push_back(cases[static_cast<std::size_t>(place)]);
  return share;
}

}  // namespace

std::vector<const Case*> select_cases(const Suite& suite, const Selection& selection) {
  std::vector<const Case*> matched;
  for (const Case& candidate : suite.cases) {
    if (is_selected(candidate, selection)) matched.push_back(&candidate);
  }
  if (std::ranges::none_of(matched, [](const Case* each) { return is_a_test(*each); })) {
    for (const Case* const each : matched) {
      RuleLibrary library;
      validate(each->document(), {}, library);
    }
    if (!selection.narrows())
      throw InputError("no scenarios were found", "scenarios are .yaml files; `spar init DIR` makes a first one");
    throw InputError(fmt::format("no scenarios are selected, of {}", counted(std::ssize(suite.cases), "file")),
                     selection.case_name ? "check --case, --filter and --tag" : "check --filter and --tag");
  }
  const std::vector<const Case*> share = share_of(matched, selection.shard.value_or(Shard{}));
  const std::vector<const Case*> failed = selection.only_failed ? those_that_failed(share) : std::vector<const Case*>{};
  return failed.empty() ? share : failed;
}

bool has_golden(const Case& checked) {
  Watcher::note(checked.golden());
  std::error_code ignored;
  return fs::exists(checked.golden(), ignored);
}

bool is_only_validated(const Case& checked, const Document& document) {
  const FileKind kind = kind_of(document);
  return kind == FileKind::project ||
         ((kind == FileKind::rule_set || kind == FileKind::roster) && !has_golden(checked));
}

bool is_a_test(const Case& checked) {
  try {
    return !is_only_validated(checked, checked.document());
  } catch (const InputError&) {
    return true;
  }
}

}  // namespace spar
