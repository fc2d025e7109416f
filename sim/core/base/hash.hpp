// A 64-bit fingerprint of any record, the same on every machine. It covers each named field that differs
// from its default, so a field added for a mechanic that is off leaves every hash as it was.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/fields.hpp"
#include "core/base/random.hpp"

namespace spar {

class Hasher {
 public:
  template <class T>
  void add(const T& value) {
    if constexpr (Record<T>) {
      static const T defaults{};
      for_each_field(value, defaults, [this](std::string_view name, const auto& field, const auto& usual) {
        if (field == usual) return;
        add_name(name);
        add(field);
      });
      add_bits(0);
    } else if constexpr (requires { value.raw; }) {
      add(value.raw);
    } else if constexpr (std::is_same_v<T, char>) {
      add_bits(static_cast<unsigned char>(value));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      add_bits(static_cast<std::uint64_t>(value));
    } else {
      add_bits(value.size());
      for (const auto& element : value) add(element);
    }
  }

  [[nodiscard]] std::uint64_t digest() const { return bits_; }

 private:
  void add_bits(std::uint64_t bits) { bits_ = scramble(bits_ + kGoldenRatio) ^ bits; }

  void add_name(std::string_view name) {
    std::uint64_t bits = 0;
    for (const char letter : name) bits = bits * 131 + static_cast<unsigned char>(letter);
    add_bits(bits);
  }

  std::uint64_t bits_ = 0;
};

template <class T>
std::uint64_t hash_of(const T& value) {
  Hasher hasher;
  hasher.add(value);
  return scramble(hasher.digest());
}

}  // namespace spar
