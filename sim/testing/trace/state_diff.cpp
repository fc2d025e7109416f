#include "trace/state_diff.hpp"

#include <map>

#include "core/model/queries.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostDifferences = 40;

template <class T>
constexpr bool kIsFormula = requires { T::kLimits; };

class FieldDiffer {
 public:
  // A stage is compared without a state.
  FieldDiffer(const Stage& stage, const State& state) : stage_(stage), state_(state) {}

  // NOLINTBEGIN(misc-no-recursion): effects nest.
  template <class T>
  void compare(const std::string& path, const T& first, const T& second) {
    if (first == second || found.size() >= kMostDifferences) return;
    if constexpr (kIsFormula<T>) {
      if (!first.expression || !second.expression) {
        found.push_back({path, spelt(first), spelt(second)});
        return;
      }
      compare(path, *first.expression, *second.expression);
    } else if constexpr (std::is_same_v<T, Expression>) {
      if (first.code != second.code || first.tables != second.tables)
        found.push_back({path, spelt(first), spelt(second)});
    } else if constexpr (std::is_same_v<T, Ledger>) {
      // It follows from the rest.
    } else if constexpr (Record<T>) {
      for_each_field(first, second, [&](std::string_view name, const auto& a, const auto& b) {
        compare(path.empty() ? std::string{name} : path + "." + std::string{name}, a, b);
      });
    } else if constexpr (requires { first.data(); } && !std::is_same_v<T, std::string>) {
      compare_rows(path, first, second);
    } else {
      found.push_back({path, spelt(first), spelt(second)});
    }
  }

  std::vector<Difference> found;

 private:
  template <class Rows>
  void compare_rows(const std::string& path, const Rows& first, const Rows& second) {
    compare(path + ".count", first.size(), second.size());
    for (std::size_t index = 0; index < std::min(first.size(), second.size()); ++index) {
      if (first.data()[index] == second.data()[index]) continue;
      compare(row_path(path, first, static_cast<std::int32_t>(index)), first.data()[index], second.data()[index]);
    }
  }

  template <class T>
  void compare_rows(const std::string& path, const Shared<T>& first, const Shared<T>& second) {
    if (first && second) return compare(path, *first, *second);
    found.push_back({path, first ? spelt(*first) : "none", second ? spelt(*second) : "none"});
  }
  // NOLINTEND(misc-no-recursion)

  [[nodiscard]] std::string actor_path(ActorId id) const {
    return id == kPlayer ? "player" : "npcs." + name_of(stage_, state_, id);
  }

  template <class Rows>
  [[nodiscard]] std::string row_path(const std::string& path, const Rows& rows, std::int32_t index) const {
    const Table<StatId, Stat>& stats = stage_.rules.stats;
    if (path == "actors") return actor_path({index});
    if (path == "objects") return "objects." + stage_.objects[{index}].name;
    if (path == "archetypes") return index == 0 ? "player" : "npcs." + stage_.archetypes[{index}].name;
    if (path == "cast") return "cast." + stage_.spelt(stage_.cast[{index}].name);
    if (path == "stats") return actor_path({index / stats.count()}) + ".stats." + stats[{index % stats.count()}].name;
    if (path == "slots") {
      const auto owner =
          std::ranges::upper_bound(state_.actors, index, {}, [](const Actor& each) { return each.slots.last; });
      return actor_path({static_cast<std::int32_t>(owner - state_.actors.begin())}) + "." +
             stage_.rules.abilities[state_.slots[{index}].ability].name;
    }
    if constexpr (std::is_same_v<Rows, Table<StatId, AnyNumber>>) return path + "." + stats[{index}].name;
    if constexpr (requires { path + rows.data()->name; }) return path + "." + rows.data()[index].name;
    return path + "." + std::to_string(index);
  }

  template <class Enum>
  static std::string spelt(Flags<Enum> flags) {
    std::string names;
    for (std::size_t index = 0; const std::string_view name : kNames<Enum>) {
      if (flags.has(static_cast<Enum>(index++))) names += (names.empty() ? "" : ", ") + std::string{name};
    }
    return "[" + names + "]";
  }

  template <class T>
  static std::string spelt(const T& value) {
    if constexpr (kIsFormula<T>) {
      return value.expression ? spelt(*value.expression) : spelt(value.fixed);
    } else if constexpr (std::is_same_v<T, Expression>) {
      return value.text.empty() ? "a condition" : quoted_text(value.text);  // Version 1 kept no text.
    } else if constexpr (Record<T>) {
      return "given";
    } else if constexpr (std::is_same_v<T, Millis>) {
      return value == kNever || value == kLongAgo ? "never" : format_time(value);
    } else if constexpr (std::is_same_v<T, Length> || std::is_same_v<T, Speed>) {
      return format_length({value.raw});
    } else if constexpr (std::is_same_v<T, Percent>) {
      return format_percent(value);
    } else if constexpr (std::is_same_v<T, Number>) {
      return format_decimal(value.raw);
    } else if constexpr (std::is_same_v<T, std::string>) {
      return quoted_text(value);
    } else if constexpr (std::is_same_v<T, bool>) {
      return value ? "true" : "false";
    } else if constexpr (std::is_enum_v<T>) {
      return std::string{name_of(value)};
    } else if constexpr (std::is_integral_v<T>) {
      return std::to_string(value);
    } else {
      return value ? "#" + std::to_string(value.raw) : "none";
    }
  }

  const Stage& stage_;
  const State& state_;
};

}  // namespace

std::vector<Difference> diff_states(const Stage& stage, const State& first, const State& second) {
  FieldDiffer differ{stage, first};
  differ.compare("", first, second);
  return std::move(differ.found);
}

std::vector<Difference> diff_stages(const Stage& first, const Stage& second) {
  const State none;
  FieldDiffer differ{first, none};
  differ.compare("", first, second);
  // Where a policy stands in its file is no difference.
  std::erase_if(differ.found, [](const Difference& each) { return each.field.ends_with(".line"); });
  return std::move(differ.found);
}

std::vector<Difference> diff_readings(const StateView& first, const StateView& second) {
  std::map<std::string, std::string> unmatched;
  for (const Reading& reading : read_all_paths(second)) unmatched[reading.path] = to_text(reading.value);
  std::vector<Difference> found;
  const auto compare = [&](const std::string& path, const std::string& a, const std::string& b) {
    if (a != b && found.size() < kMostDifferences) found.push_back({path, printable(a), printable(b)});
  };
  for (const Reading& reading : read_all_paths(first)) {
    const auto match = unmatched.extract(reading.path);
    compare(reading.path, to_text(reading.value), match ? match.mapped() : "none");
  }
  for (const auto& [path, value] : unmatched) compare(path, "none", value);
  return found;
}

}  // namespace spar
