// Copies the fields that an old record shares with today's, so that a migration spells out only what changed.
#pragma once

#include <tuple>

#include "core/model/formula.hpp"

namespace spar {
namespace detail {

template <class Old, class New>
  requires std::is_same_v<Old, New> || (std::is_same_v<Old, std::int32_t> && std::is_same_v<New, std::int64_t>)
std::true_type carry(const Old& old, New& now) {
  now = old;
  return {};
}

template <const auto& Limits>
std::true_type carry(const typename Formula<Limits>::Value& old, Formula<Limits>& now) {
  now = {old};
  return {};
}

inline std::true_type carry(std::int32_t points, Amount& now) {
  now = {number(points)};
  return {};
}

template <class New, std::size_t Place, class Old, class Fields>
auto carry_to_namesake(const Old& old, const Fields& fields) {
  constexpr std::size_t kPlace = std::min(Place, New::kFieldNames.size() - 1);
  if constexpr (Place == kPlace && requires { carry(old, std::get<kPlace>(fields)); }) {
    return carry(old, std::get<kPlace>(fields));
  } else {
    return std::false_type{};
  }
}

template <class Old, class New>
constexpr std::size_t place_of_namesake(std::size_t field) {
  return static_cast<std::size_t>(std::ranges::find(New::kFieldNames, Old::kFieldNames[field]) -
                                  New::kFieldNames.begin());
}

}  // namespace detail

// A field is copied if today's has its name, and its type or a wider one: a longer integer or a formula.
// `Left` is how many of the old fields that leaves to the caller, so that a rename cannot lose one unnoticed.
template <std::size_t Left, Record Old, Record New>
void copy_namesakes(const Old& old, New& now) {
  old.with_fields([&](const auto&... olds) {
    now.with_fields([&](auto&... news) {
      const auto from = std::tie(olds...);
      const auto to = std::tie(news...);
      const auto copied = [&]<std::size_t... Field>(std::index_sequence<Field...> /*fields*/) {
        return std::tuple{
            detail::carry_to_namesake<New, detail::place_of_namesake<Old, New>(Field)>(std::get<Field>(from), to)...};
      }(std::index_sequence_for<decltype(olds)...>{});
      []<class... Copied>(const std::tuple<Copied...>& /*each*/) {
        static_assert((std::size_t{!Copied::value} + ...) == Left,
                      "another field needs converting by hand, or one no longer does");
      }(copied);
    });
  });
}

}  // namespace spar
