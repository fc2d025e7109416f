// The numbers that a fight uses, and how to move each by a tenth.
#pragma once

#include "load/setup.hpp"

namespace spar {

struct WrittenNumber {
  std::string path;
  std::string text;       // A number, a range or a formula.
  bool is_named = false;  // Its whole path was asked for.
};

// A pattern is `all`, or a path or its start, in which `*` stands for any key. Throws InputError if one matches
// nothing.
std::vector<WrittenNumber> numbers_to_rank(const Setup& setup, const Scenario& scenario,
                                           const std::vector<std::string>& patterns, RuleLibrary& library);

// Its values a tenth further from zero, or with a `direction` of -1 nearer. The rules may not allow so many places, so
// each is rounder than the one before.
std::vector<std::string> nudged_values(const WrittenNumber& number, std::int64_t direction, std::int32_t decimals);

}  // namespace spar
