#include "search/scripts.hpp"

#include <algorithm>

namespace spar {

Script staging_of(const Script& script) {
  Script kept;
  // A mode or a facing that is set before any input is where the player starts from.
  for (bool has_begun = false; const Step& step : script) {
    const StepRole role = role_of(step.verb);
    has_begun = has_begun || step.at > 0_ms || role == StepRole::input;
    if (role == StepRole::staging || (role == StepRole::shorthand && !has_begun)) kept.push_back(step);
  }
  return kept;
}

Script interleaved(const Script& first, const Script& second) {
  Script both;
  std::ranges::merge(first, second, std::back_inserter(both), {}, &Step::at, &Step::at);
  return both;
}

Script shrunk(Script script, const ScriptTest& still_holds) {
  for (std::ptrdiff_t run = std::ssize(script); run > 0;) {
    const std::size_t size_before = script.size();
    for (std::ptrdiff_t end = std::ssize(script); end > 0; end -= run) {
      Script shorter = script;
      shorter.erase(shorter.begin() + std::max<std::ptrdiff_t>(end - run, 0), shorter.begin() + end);
      if (still_holds(shorter)) script = std::move(shorter);
    }
    if (run > 1 || script.size() == size_before) run /= 2;
  }
  return script;
}

Script hurried(Script script, const ScriptTest& still_holds) {
  for (std::size_t first = 0; first < script.size(); ++first) {
    const Millis gap = script[first].at - (first == 0 ? 0_ms : script[first - 1].at);
    for (const Millis shorter : {0_ms, 100_ms, 500_ms, 1000_ms, 2000_ms}) {
      if (shorter >= gap) break;
      Script sooner = script;
      for (Step& step : std::span{sooner}.subspan(first)) step.at -= gap - shorter;
      if (!still_holds(sooner)) continue;
      script = std::move(sooner);
      break;
    }
  }
  return script;
}

Script tidied(Script script, Millis least_gap, const ScriptTest& still_holds) {
  for (std::size_t index = 0; index < script.size(); ++index) {
    const Millis earliest = index == 0 ? 0_ms : script[index - 1].at + least_gap;
    const Millis found = script[index].at;
    for (const Millis time : {earliest, found / 100 * 100, found / 10 * 10}) {
      script[index].at = time;
      if (time >= earliest && (time == found || still_holds(script))) break;
      script[index].at = found;
    }
  }
  return script;
}

}  // namespace spar
