// Changing one field of an encoded record. Changes to its bytes seldom get past the decoder.
#pragma once

#include "core/base/encoding.hpp"
#include "core/base/shared.hpp"
#include "search/chooser.hpp"

namespace spar {

class FieldMutator {
 public:
  explicit FieldMutator(std::uint64_t seed) : choose_(seed) {}

  template <class T>
  std::string mutated(std::string_view bytes) {
    T value = decode<T>(bytes);
    visit(value);
    chosen_ = choose_.below(std::exchange(passed_, 0));
    visit(value);
    return encode(value);
  }

 private:
  template <class T>
  void visit(T& value) {
    if constexpr (Record<T>) {
      for_each_field(value, value,
                     [this](std::string_view /*name*/, auto& field, auto& /*same*/) { this->visit(field); });
    } else if constexpr (requires { value.raw; }) {
      visit(value.raw);
    } else if (passed_++ == chosen_) {
      change(value);
    } else if constexpr (requires { value.begin(); } && !std::is_same_v<T, std::string>) {
      constexpr std::size_t kMostVisited = 12;
      for (std::size_t index = 0; index < std::min(value.size(), kMostVisited); ++index) visit(value.data()[index]);
    }
  }

  template <class T>
  void change(T& value) {
    if constexpr (std::is_enum_v<T>) {
      value = T{static_cast<std::uint8_t>(choose_.below(kNames<T>.size()))};
    } else if constexpr (std::is_integral_v<T>) {
      using Limits = std::numeric_limits<T>;
      const auto power = std::uint64_t{1} << choose_.below(Limits::digits);
      const auto bits = static_cast<std::uint64_t>(+value);
      value = static_cast<T>(
          choose_.pick<std::uint64_t>({0, 1, ~std::uint64_t{0}, bits + 1, bits - 1, 0 - bits, power, 0 - power,
                                       Limits::max(), static_cast<std::uint64_t>(+Limits::min())}));
    } else if constexpr (requires { value.clear(); }) {
      if (value.begin() == value.end() || choose_.one_in(2)) {
        grow(value);
      } else {
        value.resize(choose_.below(value.size()));
      }
    }
  }

  template <class List>
  static void grow(List& list) {
    list.push_back(list.empty() ? typename List::value_type{} : list.front());
  }

  template <class T>
  static void grow(Shared<T>& held) {
    held.resize(1);
  }

  Chooser choose_;
  std::size_t passed_ = 0;
  std::size_t chosen_ = std::numeric_limits<std::size_t>::max();
};

}  // namespace spar
