// A reason not to take a report at its word, and how each output format shows it.
#pragma once

#include <string>
#include <vector>

#include "core/base/fields.hpp"
#include "run/json.hpp"

namespace spar {

// Scripts match these names.
SPAR_ENUM(WarningCode, no_contest, never_attacks, timeouts, survivors, old_part, no_samples, left_out);

struct Warning {
  WarningCode code = WarningCode::no_contest;
  std::string text;

  [[nodiscard]] std::string line() const { return "Warning (" + std::string{name_of(code)} + "): " + text; }
};

using WarningList = std::vector<Warning>;

// A line for each, after an empty line; nothing if there are none.
std::string warnings_text(const WarningList& warnings);
std::string warnings_html(const WarningList& warnings);
Json warnings_json(const WarningList& warnings);

}  // namespace spar
