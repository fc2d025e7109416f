// A scenario file with the options that it is loaded with, and the command that loads it that way again.
#pragma once

#include <string>
#include <vector>

#include "load/loader.hpp"

namespace spar {

struct Setup {
  Document document;
  LoadOptions options;

  [[nodiscard]] Setup with(const Overrides& more) const;
  [[nodiscard]] Scenario build(RuleLibrary& library) const { return build_scenario(document, options, library); }

  // The file and the options, quoted for a shell.
  [[nodiscard]] std::string arguments() const;
};

// Why a batch of this scenario is unlikely to say anything; empty if there is no such reason.
std::string why_no_contest(const Scenario& scenario);

}  // namespace spar
