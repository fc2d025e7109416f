// The value of a season's `expect` step.
#pragma once

#include "play/paths.hpp"
#include "season/season.hpp"

namespace spar {

// Which elements and challenges there are is known only when a step runs, so of those only the field is checked here.
class SeasonChecks {
 public:
  explicit SeasonChecks(std::shared_ptr<const Roster> roster) : roster_(std::move(roster)) {}

  void read(const Node& node, std::vector<SeasonCheck>& checks, Problems& problems);

 private:
  const Value& example_of(const std::string& path);

  std::shared_ptr<const Roster> roster_;
  std::vector<Reading> examples_;
};

// Throws BadValue if the node cannot stand for a value of that kind.
bool is_wanted(const Node& wanted, const Value& value);

}  // namespace spar
