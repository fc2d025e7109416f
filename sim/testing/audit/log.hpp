// A log of real play: its inputs, what happened, and where everyone was.
#pragma once

#include <map>

#include "load/setup.hpp"

namespace spar {

// An event of the game or of the model, in the terms of `spar run --json`.
struct Happening {
  Millis time;
  std::string kind;
  std::string actor;
  std::string target;
  std::map<std::string, std::string> details;  // Such as `ability` and `amount`.
  std::int32_t line = 0;                       // In the log.
  Millis began = kNever;                       // When its actor last used its ability.

  [[nodiscard]] std::string detail(const std::string& key) const {
    return details.contains(key) ? details.at(key) : "";
  }
};

struct LoggedPosition {
  Millis time;
  std::string actor;
  Vec pos;
  std::int32_t line = 0;
};

struct Log {
  SourcePtr source;
  NodePtr script;  // Its inputs, as a scenario's steps.
  std::vector<Happening> events;
  std::vector<LoggedPosition> positions;
  std::map<std::string, Place> actors;  // Each where it is first named.
  Millis ends;
  Place last_line;
};

// These throw InputError, with the place in the log.
Log parse_log(const SourcePtr& source);
Log read_log(const fs::path& path);

// The stage, with the log's inputs for its script. A log that ends before the stage's `duration` has been cut short.
Setup staged(const Setup& stage, const Log& log, RuleLibrary& library);

// Fills in each event's `began`.
void link_to_uses(std::vector<Happening>& events);

bool is_compared_detail(std::string_view key);

}  // namespace spar
