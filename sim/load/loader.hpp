// From a YAML file to a Scenario. Everything here throws InputError, with all of a file's errors at once.
#pragma once

#include <algorithm>
#include <optional>

#include "load/library.hpp"
#include "play/scenario.hpp"
#include "yaml/overrides.hpp"

namespace spar {

constexpr Millis kDefaultTimeLimit = 60'000_ms;

// Parsed once, so that a sweep can build many scenarios from it.
struct Document {
  fs::path path;
  NodePtr root;
  Problems problems;             // Those that did not stop the parser.
  std::vector<SourcePtr> bases;  // The scenarios that it extends, which `root` has taken in.
  bool is_on_disk = false;       // Only then can it be in a project.

  [[nodiscard]] bool inherits(const Place& place) const { return std::ranges::count(bases, place.source) > 0; }
  // The file in which something of it was typed.
  [[nodiscard]] fs::path file_of(const Place& place) const {
    return inherits(place) ? fs::path{place.source->name} : path;
  }
};

// The path `-` is standard input.
Document read_document(const fs::path& path);
// These two leave `extends` as it is.
Document read_bare_document(const fs::path& path);
Document parse_document(const fs::path& path, std::string_view text);

// The keys that every format has: `spar`, `set`, and the one that names what it builds on.
void fill_header(Form& form, std::string_view base_key, std::string_view base_doc);

struct LoadOptions {
  std::optional<std::string> rules;  // Replaces the scenario's own; a path starts from the working folder.
  Overrides overrides;               // Applied after the scenario's `set`. The path `case` chooses a case.
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> fight;
};

// The command-line words that load the file with these options.
std::string shell_arguments(const fs::path& file, const LoadOptions& options);

// The keys that an override's path can start with.
const std::vector<std::string>& root_keys();

// A scenario's tree with its case and its own overrides applied, and the rules with theirs still to apply.
struct Ingredients {
  NodePtr root;
  Overrides of_rules;
  std::shared_ptr<const ResolvedRules> base;
  std::string rules_name;  // Built in, or a path from the working folder. Empty if they are written in place.

  [[nodiscard]] NodePtr rules_tree(Problems& problems) const;
};
Ingredients ingredients_of(const Document& document, const LoadOptions& options, RuleLibrary& library,
                           Problems& problems);
// Only `root` and `of_rules`, for which no rules are read.
Ingredients scenario_ingredients_of(const Document& document, const Overrides& overrides, Problems& problems);

Scenario build_scenario(const Document& document, const LoadOptions& options, RuleLibrary& library);
// From its ingredients, with the rules already read.
Scenario build_scenario(const Document& document, const Node& root, const RuleSet& rule_set, const LoadOptions& options,
                        Problems& problems);

// The rule set named in `options`, or the default one, with the overrides applied.
RuleSet build_rule_set(const LoadOptions& options, RuleLibrary& library);

// The `set` of an override file, as `spar tune` writes it.
Overrides read_override_file(const fs::path& path);
std::string override_file_text(std::string_view comment, const Overrides& changes);

Description describe_scenario_format();
Description describe_rule_set_format();

}  // namespace spar
