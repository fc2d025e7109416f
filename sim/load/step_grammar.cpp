#include "load/step_grammar.hpp"

#include <fmt/format.h>

#include "load/scalars.hpp"
#include "text/unicode.hpp"

namespace spar {

Millis StepGrammar::begin_step(Form& form) {
  verbs_.clear();
  Millis at = now_;
  Millis delay;
  form.field("at", at, duration_up_to(kLongestRun),
             "The step's time; with neither this nor `after`, that of the step before");
  form.field("after", delay, duration_up_to(kLongestRun), "The time since the step before");
  at += delay;
  const std::string_view key = form.has("at") ? "at" : "after";
  if (form.has("at") && form.has("after")) {
    form.reject("after", "a step takes `at` or `after`, not both");
  } else if (at < now_) {
    form.reject(key, fmt::format("time goes back: {} comes after a step at {}", format_time(at), format_time(now_)),
                "put the steps in order, or use `after`");
  } else if (at > kLongestRun) {
    form.reject(key, "this step is over the limit of 24 simulated hours");
  } else if (at > ends_ && form.has(key)) {
    form.reject(key,
                fmt::format("this step at {} would never run: `duration` is {}", format_time(at), format_time(ends_)));
  } else {
    now_ = at;
  }
  return at;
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
