#include "load/step_grammar.hpp"

#include <fmt/format.h>

#include "load/scalars.hpp"
#include "text/unicode.hpp"

namespace spar {

Millis StepGrammar::begin_step(Form& form) {
  verbs_.clear();
  Millis at;
  Millis delay;
  const bool is_fixed = form.field("at", at, duration_up_to(kLongestRun),
                                   "The step's time; with neither this nor `after`, that of the step before");
  form.field("after", delay, duration_up_to(kLongestRun), "The time since the step before");
  RelativeTime time = is_fixed ? round.starts : now_;
  time.offset += at + delay;
  if (form.has("at") && form.has("after")) {
    form.reject("after", "a step takes `at` or `after`, not both");
  } else if (form.has("at") || form.has("after")) {
    move_to(form, form.has("at") ? "at" : "after", time);
  }
  return bounds_of(time).low;
}

bool StepGrammar::move_to(const Form& form, std::string_view key, RelativeTime time) {
  const Range<Millis> bounds = bounds_of(time);
  const Millis before = bounds_of(now_).low;
  if (time.wait == now_.wait ? time.offset < now_.offset : bounds.high < before) {
    form.reject(
        key, fmt::format("time goes back: {} comes after a step at {}", format_time(bounds.low), format_time(before)),
        key == "every" ? "make `every` as long as the steps take" : "put the steps in order, or use `after`");
  } else if (bounds.high > kLongestRun) {
    form.reject(key, "this step is over the limit of 24 simulated hours");
  } else if (bounds.low > ends_) {
    form.reject(key, fmt::format("this step at {} would never run: `duration` is {}", format_time(bounds.low),
                                 format_time(ends_)));
  } else {
    now_ = time;
    latest_ = std::max(latest_, bounds.high);
    return true;
  }
  return false;
}

void StepGrammar::wait(const Form& form, std::string_view key, Millis within) {
  const Range<Millis> begins = bounds_of(now_);
  const Millis latest = latest_ + within;
  if (latest > kLongestRun) {
    form.reject(key, "this wait could go over the limit of 24 simulated hours");
    return;
  }
  now_ = {static_cast<std::int32_t>(wait_ends_.size()), 0_ms};
  wait_ends_.push_back({begins.low, latest});
  latest_ = latest;
}

Range<Millis> StepGrammar::bounds_of(RelativeTime time) const {
  const Range<Millis>& from = wait_ends_[static_cast<std::size_t>(time.wait)];
  return {from.low + time.offset, from.high + time.offset};
}

bool StepGrammar::has_verb(const Form& form, std::string_view verb) {
  if (form.has(verb)) verbs_.push_back(verb);
  return form.has(verb);
}

void StepGrammar::claim_snapshot_name(const Form& form, const std::string& name) {
  if (name.empty()) form.reject("snapshot", "a snapshot needs a name");
  const auto [earlier, is_new] = snapshots_.emplace(folded(name), form.line());
  if (is_new) return;
  form.reject("snapshot", fmt::format("the snapshot name {} is already used on line {}", ticked(name), earlier->second),
              "names must differ by more than letter case");
}

void StepGrammar::end_step(const Form& form, std::string_view example) const {
  if (verbs_.size() > 1) {
    form.reject(verbs_[1], fmt::format("a step has one verb, and this has both `{}` and `{}`", verbs_[0], verbs_[1]),
                "start a new step with `- `; with no time, it runs in the same instant");
  } else if (verbs_.empty() && !form.has_unknown_keys()) {
    form.reject("", "this step has no verb", fmt::format("add one, such as `{}` or `snapshot: NAME`", example));
  }
}

}  // namespace spar
