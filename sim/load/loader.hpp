// From a YAML file to a Scenario. Everything here throws InputError, with all of a file's errors at once.
#pragma once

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
  Problems problems;  // Those that did not stop the parser.
};

Document read_document(const fs::path& path);
Document parse_document(const fs::path& path, std::string_view text);

// The keys that every format has: `spar`, `set`, and the one that names what it builds on.
void fill_header(Form& form, std::string_view base_key, std::string_view base_doc);

struct LoadOptions {
  std::optional<std::string> rules;  // Replaces the scenario's own; a path starts from the working folder.
  Overrides overrides;               // Applied after the scenario's `set`.
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> fight;
};

// The command-line words that load the file with these options.
std::string shell_arguments(const fs::path& file, const LoadOptions& options);

// The keys that an override's path can start with.
const std::vector<std::string>& root_keys();

// A scenario's tree with its own overrides applied, and the rules with theirs still to apply.
struct Ingredients {
  NodePtr root;
  Overrides of_rules;
  std::shared_ptr<const ResolvedRules> base;
};
Ingredients ingredients_of(const Document& document, const LoadOptions& options, RuleLibrary& library,
                           Problems& problems);

Scenario build_scenario(const Document& document, const LoadOptions& options, RuleLibrary& library);

// The rule set named in `options`, or the default one, with the overrides applied.
RuleSet build_rule_set(const LoadOptions& options, RuleLibrary& library);

// The `set` of an override file, as `spar tune` writes it.
Overrides read_override_file(const fs::path& path);
std::string override_file_text(std::string_view comment, const Overrides& changes);

Description describe_scenario_format();
Description describe_rule_set_format();

}  // namespace spar
