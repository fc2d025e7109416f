// A scenario's `cases`, and the `$NAME`s that they fill in.
#pragma once

#include "load/loader.hpp"

namespace spar {

// An override of this path chooses a case, so that a sweep or a comparison can vary it like any value.
constexpr std::string_view kCasePath = "case";

struct CaseName {
  std::string name;
  Place place;
};

// Empty if the file has none. Throws InputError for one that is no map, or whose name cannot be a golden's.
std::vector<CaseName> cases_in(const Document& document);

// With an empty name, the options are left as they are.
LoadOptions with_case(LoadOptions options, const std::string& name);

struct ChosenCase {
  NodePtr root;  // With no `cases`, and each `$NAME` filled in.
  Overrides changes;
};

// Throws InputError unless the overrides choose one of the file's cases, or it has none and they choose none.
ChosenCase choose_case(const Document& document, const Overrides& overrides, Problems& problems);

Description describe_cases();

}  // namespace spar
