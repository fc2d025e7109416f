// Bad input, with its place: `FILE:LINE:COLUMN: error: ...`, the line with a caret, and a hint.
#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace spar {

// A text file, or a command-line argument. The text is UTF-8 with LF line ends.
struct Source {
  std::string name;
  std::string text;

  [[nodiscard]] std::string_view line(int number) const;
};

using SourcePtr = std::shared_ptr<const Source>;

// Lines and columns count from 1, columns in bytes. Line 0 stands for the source as a whole.
struct Place {
  SourcePtr source;
  int line = 0;
  int column = 0;
};

Place place_of_offset(const SourcePtr& source, std::size_t offset);

// A place to blame for a command-line argument.
Place argument_place(std::string_view flag, std::string_view value);

struct Problem {
  Place place;
  std::string message;
  std::string hint;
};

std::string to_text(const Problem& problem);

// On one line.
std::string to_warning(const Problem& problem);

// Anything that ends a command with exit code 2. what() is the whole report.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Problem& problem);
  explicit InputError(const std::string& message, const std::string& hint = "");
  explicit InputError(const std::vector<Problem>& problems);
};

// Gathers a file's errors so that they are reported together.
class Problems {
 public:
  // Throws once there are so many that more would not help.
  void add(Place place, std::string message, std::string hint = "");
  void throw_if_any();

  [[nodiscard]] std::size_t count() const { return problems_.size(); }

 private:
  std::vector<Problem> problems_;
};

}  // namespace spar
