// Invariants of spar's own code. They are checked only in a build with SPAR_CHECKED, and are never a check on input.
#pragma once

namespace spar {

#ifdef SPAR_CHECKED
constexpr bool kIsChecked = true;
#else
constexpr bool kIsChecked = false;
#endif

// Throws std::logic_error.
[[noreturn]] void fail_assertion(const char* condition, const char* file, int line);

}  // namespace spar

#define SPAR_ASSERT(...) \
  (!::spar::kIsChecked || (__VA_ARGS__) ? void() : ::spar::fail_assertion(#__VA_ARGS__, __FILE__, __LINE__))
