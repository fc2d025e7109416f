#include "golden/changes.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "golden/parsed.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostChanges = 100;

bool encloses(const Rect& outer, const Rect& inner) { return outer.joined_with(inner) == outer; }

class ChangeLister {
 public:
  void compare_events(Lines before, Lines after) {
    if (before == after) return;
    std::ranges::sort(before);
    std::ranges::sort(after);
    is_readable_ = before != after;
    std::multimap<Millis, std::string> lines;
    for (const auto& [sign, own, other] : {std::tuple{"- ", &before, &after}, {"+ ", &after, &before}}) {
      Lines only_here;
      std::ranges::set_difference(*own, *other, std::back_inserter(only_here));
      for (const std::string_view line : only_here) lines.emplace(leading_time(line), sign + std::string{line});
    }
    for (const auto& [time, text] : lines) add({.key = text, .text = cut_to(printable(text), 200)});
  }

  void compare_snapshots(std::string_view name, const Section* before, const Section* after) {
    if (before == nullptr || after == nullptr) {
      add_exact(name, before != nullptr ? "present" : "", after != nullptr ? "present" : "");
      return;
    }
    if (before->time != after->time)
      add_exact(fmt::format("the time of {}", name), format_time(before->time), format_time(after->time));
    find_resized(*before, *after);
    for_each_pair(before->elements, after->elements, [&](std::string_view id, const auto* was, const auto* is) {
      if (was == nullptr || is == nullptr) {
        add_for(id, "", was != nullptr ? "present" : "", is != nullptr ? "present" : "", is_reflowed(was, is));
      } else if (*was != *is) {
        compare_fields(id, *was, *is);
      }
    });
  }

  std::vector<GoldenChange> finish() {
    return is_readable_ && changes_.size() <= kMostChanges ? std::move(changes_) : std::vector<GoldenChange>{};
  }

 private:
  void find_resized(const Section& before, const Section& after) {
    resized_.clear();
    for_each_pair(before.elements, after.elements, [&](std::string_view /*id*/, const auto* was, const auto* is) {
      if (was == nullptr || is == nullptr || *was == *is) return;
      const std::optional<Rect> first = rect_on_screen(*was);
      const std::optional<Rect> second = rect_on_screen(*is);
      if (first && second && (first->width != second->width || first->height != second->height))
        resized_.emplace_back(*first, *second);
    });
  }

  [[nodiscard]] bool is_reflowed(const std::string_view* was, const std::string_view* is) const {
    const std::optional<Rect> rect = rect_on_screen(is != nullptr ? *is : *was);
    return rect && std::ranges::any_of(resized_, [&](const auto& both) {
             return encloses(is != nullptr ? both.second : both.first, *rect);
           });
  }

  void compare_fields(std::string_view id, std::string_view before, std::string_view after) {
    for_each_pair(fields_in(before), fields_in(after), [&](std::string_view field, const auto* was, const auto* is) {
      if (was && is && *was == *is) return;
      add_for(id, field, was ? *was : "", is ? *is : "",
              field == "rect" ? rect_on_screen(after).has_value() : is_reflowed(&before, &after));
    });
  }

  void add_for(std::string_view id, std::string_view field, std::string_view was, std::string_view is, bool is_layout) {
    const std::string tail = field.empty() ? "" : " " + std::string{field};
    const std::string text = sentence(std::string{id} + tail, was, is);
    add({is_layout,
         is_layout ? std::string{id.substr(0, id.find('.'))} + tail : fmt::format("{}{}\n{}\n{}", id, tail, was, is),
         text});
  }

  void add_exact(std::string_view what, std::string_view was, std::string_view is) {
    add_for(what, "", was, is, false);
  }

  static std::string sentence(std::string_view what, std::string_view was, std::string_view is) {
    const auto shown = [](std::string_view value) { return value.empty() ? "absent" : ticked(value, 200); };
    return fmt::format("{} is {}, was {}", spelt_out(what), shown(is), shown(was));
  }

  void add(GoldenChange change) {
    if (changes_.size() <= kMostChanges && keys_.insert(change.key).second) changes_.push_back(std::move(change));
  }

  std::vector<GoldenChange> changes_;
  std::set<std::string> keys_;
  std::vector<std::pair<Rect, Rect>> resized_;  // In the snapshot that is being compared, before and after.
  bool is_readable_ = true;
};

}  // namespace

std::vector<GoldenChange> changes_between(std::string_view expected, std::string_view actual) {
  const ParsedGolden before = parse_golden(expected);
  const ParsedGolden after = parse_golden(actual);
  ChangeLister lister;
  lister.compare_events(before.events, after.events);
  for_each_pair(before.snapshots, after.snapshots, [&](std::string_view name, const Section* was, const Section* is) {
    lister.compare_snapshots(name, was, is);
  });
  return lister.finish();
}

}  // namespace spar
