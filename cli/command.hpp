// A command as data: its options, and the function that runs it. Only command_line.cpp knows the parser.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/errors.hpp"
#include "text/numbers.hpp"

namespace spar::cli {

enum class Exit : std::uint8_t { ok = 0, check_failed = 1, bad_input = 2 };

enum class Takes : std::uint8_t { nothing, one, many, at_most_one };

struct Option {
  std::string name;  // `--flag`, `-n,--fights`, or a positional argument's `NAME`.
  Takes takes = Takes::nothing;
  std::string value_name;
  std::string help;
  bool is_required = false;

  [[nodiscard]] std::string long_name() const { return name.substr(name.rfind(',') + 1); }
};

// What was typed, under each option's last name.
class Arguments {
 public:
  void add(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

  [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
  [[nodiscard]] std::vector<std::string> all(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>{};
  }
  [[nodiscard]] std::optional<std::string> one(const std::string& name) const {
    return has(name) ? std::optional{values_.at(name).back()} : std::nullopt;
  }
  [[nodiscard]] const std::string& required(const std::string& name) const { return values_.at(name).back(); }
  [[nodiscard]] const std::map<std::string, std::vector<std::string>>& by_name() const { return values_; }

  // Turns the BadValue that `parse` throws into an error that names the option.
  template <class Parse>
  [[nodiscard]] auto parsed(const std::string& name, const Parse& parse) const
      -> std::optional<decltype(parse(std::string{}))> {
    if (!has(name)) return std::nullopt;
    try {
      return parse(required(name));
    } catch (const BadValue& bad) {
      throw InputError(name + ": " + bad.what(), bad.hint);
    }
  }

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

// NOLINTNEXTLINE(misc-no-recursion): commands nest.
struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Option> options;
  Exit (*run)(const Arguments& arguments) = nullptr;
  std::vector<Command> subcommands;
};

inline std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// Parses the command line, runs the command that it names, and reports any error. Returns the exit code.
int run_program(const Command& program, int argc, const char* const* argv);

}  // namespace spar::cli
