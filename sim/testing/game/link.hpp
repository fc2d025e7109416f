// A real game, spoken to in the protocol of docs/game-protocol.md.
#pragma once

#include <optional>

#include "io/errors.hpp"
#include "os/process.hpp"
#include "run/json.hpp"

namespace spar {

// Unlike Json, it is never copied as it grows, so no depth of nesting can overflow the stack.
using Answer = nlohmann::json;

// The game cannot do what a scenario needs.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class GameLink {
 public:
  // The command starts at the first request.
  GameLink(std::string command, Millis timeout) : command_(std::move(command)), timeout_(timeout) {}

  // Each throws Unsupported if the game says so, and InputError if it reports an error or breaks the protocol.
  void start(std::uint64_t seed, Json stage);
  Answer advance(Millis to);  // Returns its events: a list, or null.
  Answer step(Json step);     // Likewise.
  Answer read(const std::vector<std::string>& paths);

  // Ends the game's input. Throws InputError unless it then exits with 0, having printed no more.
  void finish();

  // The end of its standard error.
  [[nodiscard]] const std::string& errors() const { return errors_; }

 private:
  Answer ask(const Json& request);
  [[nodiscard]] os::Process::Deadline deadline() const;
  InputError error(const std::string& message, const std::string& hint = "");
  // A game that has broken the protocol is killed, and asked nothing more.
  [[noreturn]] void give_up(const std::string& message, const std::string& hint = "");

  std::string command_;
  Millis timeout_;
  std::optional<os::Process> process_;
  bool was_given_up_ = false;
  std::string last_request_;
  std::string errors_;
};

// For a message: what is nested in it is left out.
std::string brief_text(const Answer& value);

}  // namespace spar
