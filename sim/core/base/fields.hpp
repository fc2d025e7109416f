// A struct lists its fields once; equality, hashing, encoding and diffing all come from that list.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declarations, not expressions.
#define SPAR_FIELDS(Type, ...)                                                              \
  static constexpr auto kFieldNames =                                                       \
      ::spar::detail::split_names<::spar::detail::count_names(#__VA_ARGS__)>(#__VA_ARGS__); \
  constexpr void with_fields(auto&& visit) { visit(__VA_ARGS__); }                          \
  constexpr void with_fields(auto&& visit) const { visit(__VA_ARGS__); }                    \
  bool operator==(const Type&) const = default

// An enum whose values know their names. Stored formats hold the numbers, so only ever append.
#define SPAR_ENUM(Type, ...)                                                                     \
  enum class Type : std::uint8_t { __VA_ARGS__ };                                                \
  constexpr auto enum_names(Type /*tag*/) {                                                      \
    return ::spar::detail::split_names<::spar::detail::count_names(#__VA_ARGS__)>(#__VA_ARGS__); \
  }                                                                                              \
  static_assert(std::is_enum_v<Type>)
// NOLINTEND(bugprone-macro-parentheses)

namespace spar {
namespace detail {

constexpr std::size_t count_names(std::string_view list) {
  std::size_t count = 1;
  for (const char letter : list) count += letter == ',' ? 1 : 0;
  return count;
}

template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_names(std::string_view list) {
  std::array<std::string_view, Count> names{};
  for (std::string_view& name : names) {
    list.remove_prefix(list.find_first_not_of(", "));
    name = list.substr(0, list.find(','));
    list.remove_prefix(name.size());
  }
  return names;
}

struct AnyField {
  template <class T>
  operator T() const;  // NOLINT(google-explicit-constructor): stands in for a field of any type.
};

template <class T, std::size_t... Index>
constexpr bool has_fields(std::index_sequence<Index...> /*count*/) {
  return requires { T{(static_cast<void>(Index), AnyField{})...}; };
}

template <class Visit, class A, class B>
void visit_unless_note(const Visit& visit, std::string_view name, A& a, B& b) {
  if constexpr (!requires { typename A::IsNote; }) visit(name, a, b);
}

}  // namespace detail

template <class T>
concept Record = requires { std::remove_cvref_t<T>::kFieldNames; };

// Calls visit(name, field of a, field of b) for each field, in order. It passes over notes, such as a Where.
template <Record A, Record B, class Visit>
void for_each_field(A& a, B& b, const Visit& visit) {
  using T = std::remove_const_t<A>;
  static_assert(!detail::has_fields<T>(std::make_index_sequence<T::kFieldNames.size() + 1>{}),
                "a field is missing from SPAR_FIELDS");
  a.with_fields([&](auto&... of_a) {
    b.with_fields([&](auto&... of_b) {
      std::size_t index = 0;
      (detail::visit_unless_note(visit, T::kFieldNames[index++], of_a, of_b), ...);
    });
  });
}

template <class Enum>
constexpr auto kNames = enum_names(Enum{});

template <class Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

// Some of an enum's values.
template <class Enum>
struct Flags {
  std::uint32_t raw = 0;
  static_assert(kNames<Enum>.size() <= 32);

  constexpr bool operator==(const Flags&) const = default;
  [[nodiscard]] constexpr bool has(Enum value) const { return (raw >> index_of(value) & 1U) != 0; }
  constexpr void add(Enum value) { raw |= 1U << index_of(value); }
  constexpr void add(Flags more) { raw |= more.raw; }
};

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[index_of(value)];
}

}  // namespace spar
