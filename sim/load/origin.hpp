// What it takes to write a loaded scenario out again, with another script.
#pragma once

#include <string>

#include "load/loader.hpp"

namespace spar {

struct Origin {
  std::string file;        // As it was typed.
  std::string text;        // The whole file that holds the script, which the lines of steps and events count in.
  std::string stage;       // Its other keys as YAML, with the command line's changes made.
  std::string rules;       // A built-in name or a path from the working folder; empty if written in place.
  std::string rules_tree;  // That rule set resolved, for when the path leads nowhere or to other rules.
  SPAR_FIELDS(Origin, file, text, stage, rules, rules_tree);
};

Origin origin_of(const Document& document, const LoadOptions& options, RuleLibrary& library);

// The scenario as a document that needs no other file.
Document standalone_document(const Origin& origin, const Scenario& scenario);

// With a last step that pins how it ends. `from` is a state of its run before that.
Scenario closed_by_expect(Scenario played, const State& from);

// The scenario's title, script and duration around the origin's stage, for a file at `path`, or anywhere if that is
// empty. The text is loaded and played, and there is none unless it ends in that state.
std::optional<std::string> scenario_ending_in(const State& end, const fs::path& path, const Origin& origin,
                                              const Scenario& scenario);

// If the text would not play as the scenario does, this throws InputError and writes nothing.
void write_scenario(const fs::path& path, const Origin& origin, const Scenario& scenario);

}  // namespace spar
