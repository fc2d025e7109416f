// Where a rule was typed, so that an error in the middle of a fight can name its line.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "core/base/shared.hpp"

namespace spar {

// A note on a rule, and no part of its value: it is not compared, hashed or stored.
class Where {
 public:
  using IsNote = void;
  // The loader's, which throws an error with the file and the line in it.
  using Throw = std::function<void(const std::string& message, const std::string& hint)>;

  Where() = default;
  explicit Where(Throw throw_error) : throw_(std::move(throw_error)) {}

  bool operator==(const Where& /*other*/) const { return true; }

  [[noreturn]] void blame(const std::string& message, const std::string& hint = "") const {
    if (throw_) (*throw_)(message, hint);
    throw std::runtime_error(message);
  }

 private:
  Shared<Throw> throw_;
};

}  // namespace spar
