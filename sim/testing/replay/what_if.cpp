#include "replay/what_if.hpp"

#include "trace/recorder.hpp"

namespace spar {

WhatIf::WhatIf(const Recording& original)
    : setup_(original.setup ? *original.setup
                            : Setup{standalone_document(original.trace.origin, original.trace.scenario), {}}) {
  if (!original.setup && diff_traces(original.trace, play_with({})))
    throw InputError("today's rules play this trace differently, so no change can be compared with it",
                     "open its scenario instead");
  Problems problems;
  const Ingredients parts = ingredients_of(setup_.document, setup_.options, library_, problems);
  values_ = rule_values(read_rule_set(*parts.rules_tree(problems), problems));
}

Trace WhatIf::play_with(const Overrides& changes) {
  const Setup changed = setup_.with(changes);
  const Scenario scenario = changed.build(library_);
  return record_trace(scenario, origin_of(changed.document, changed.options, library_));
}

}  // namespace spar
