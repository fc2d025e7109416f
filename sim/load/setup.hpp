// A scenario file with the options that it is loaded with, and the command that loads it that way again.
#pragma once

#include "load/loader.hpp"

namespace spar {

struct Setup {
  Document document;
  LoadOptions options;

  [[nodiscard]] Setup with(const Overrides& more) const {
    Setup changed = *this;
    changed.options.overrides.insert(changed.options.overrides.end(), more.begin(), more.end());
    return changed;
  }

  [[nodiscard]] Scenario build(RuleLibrary& library) const { return build_scenario(document, options, library); }

  // The file and the options, quoted for a shell.
  [[nodiscard]] std::string arguments() const { return shell_arguments(document.path, options); }
};

}  // namespace spar
