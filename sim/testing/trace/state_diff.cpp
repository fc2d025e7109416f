#include "trace/state_diff.hpp"

#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

class FieldDiffer {
 public:
  explicit FieldDiffer(const Stage& stage) : stage_(stage) {}

  template <class T>
  void compare(const std::string& path, const T& first, const T& second) {
    constexpr std::size_t kMostKept = 40;
    if (first == second || found.size() >= kMostKept) return;
    // The ledger follows from the rest, and older traces have none.
    if (std::is_same_v<T, Ledger>) return;
    if constexpr (Record<T>) {
      for_each_field(first, second, [&](std::string_view name, const auto& a, const auto& b) {
        compare(path.empty() ? std::string{name} : path + "." + std::string{name}, a, b);
      });
    } else if constexpr (requires { first.data(); } && !std::is_same_v<T, std::string>) {
      compare(path + ".count", first.size(), second.size());
      for (std::size_t index = 0; index < std::min(first.size(), second.size()); ++index) {
        compare(row_path(path, first, static_cast<std::int32_t>(index)), first.data()[index], second.data()[index]);
      }
    } else {
      found.push_back({path, spelt(first), spelt(second)});
    }
  }

  std::vector<Difference> found;

 private:
  [[nodiscard]] std::string actor_path(ActorId id) const {
    return id == kPlayer ? "player" : "npcs." + stage_.actors[id].name;
  }

  template <class Rows>
  [[nodiscard]] std::string row_path(const std::string& path, const Rows& rows, std::int32_t index) const {
    if (path == "actors") return actor_path({index});
    if (path == "objects") return "objects." + stage_.objects[{index}].name;
    if (path == "slots") {
      const auto owner = std::ranges::upper_bound(stage_.actors, index, {}, &ActorSpec::last_slot);
      return actor_path({static_cast<std::int32_t>(owner - stage_.actors.begin())}) + "." +
             stage_.ability_in({index}).name;
    }
    if constexpr (requires { rows.data()->name; }) return path + "." + rows.data()[index].name;
    return path + "." + std::to_string(index);
  }

  template <class T>
  static std::string spelt(const T& value) {
    if constexpr (std::is_same_v<T, Millis>) {
      return value == kNever || value == kLongAgo ? "never" : format_time(value);
    } else if constexpr (std::is_same_v<T, Length> || std::is_same_v<T, Speed>) {
      return format_length({value.raw});
    } else if constexpr (std::is_same_v<T, Percent>) {
      return format_percent(value);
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
};

}  // namespace

std::vector<Difference> diff_states(const Stage& stage, const State& first, const State& second) {
  FieldDiffer differ{stage};
  differ.compare("", first, second);
  return std::move(differ.found);
}

std::vector<Difference> diff_stages(const Stage& first, const Stage& second) {
  FieldDiffer differ{first};
  differ.compare("", first, second);
  // Where a policy stands in its file is no difference.
  std::erase_if(differ.found, [](const Difference& each) { return each.field.ends_with(".line"); });
  return std::move(differ.found);
}

}  // namespace spar
