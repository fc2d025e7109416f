#include "tune/curve.hpp"

#include "core/base/hash.hpp"
#include "load/formula_codec.hpp"
#include "tune/value_search.hpp"

namespace spar {
namespace {

std::string worked_out(std::string_view end, const AnyMetric& metric, const Vocabulary& names) {
  if (!looks_like_formula(end)) return std::string{end};
  Plainly plainly;
  const Number value = evaluate(parse_expression(end, names, Division::exact), plainly,
                                [](const Instruction& /*none*/) { return Number{}; });
  if (plainly.has_overflowed) throw BadValue("this formula overflows the limit of 2,147,483,647");
  return is_time(metric) ? std::to_string(rounded(value)) : format_decimal(value.raw);
}

// With its formulas worked out.
std::string target_at(const std::string& typed, const std::string& path, const std::string& at) {
  const std::size_t equals = typed.find('=');
  if (equals == std::string::npos) return typed;
  std::vector<Term> terms;
  if (const std::optional<Number> value = number_in_text(at)) {
    for (const std::string& name : {last_key_of(path), path, std::string{"at"}})
      terms.push_back({name, {.op = Op::millionths, .value = value->raw}, false});
  }
  const Vocabulary names{terms};
  const AnyMetric metric = metric_called(ascii_lower(typed.substr(0, equals)));
  const std::string_view text = trimmed(std::string_view{typed}.substr(equals + 1));
  try {
    const auto ends = split_range(text);
    return typed.substr(0, equals + 1) +
           (ends ? worked_out(ends->first, metric, names) + ".." + worked_out(ends->second, metric, names)
                 : worked_out(text, metric, names));
  } catch (const BadValue& bad) {
    throw InputError(Problem{argument_place("--target", typed), bad.what(),
                             terms.empty() ? "a formula needs --for-each to be of numbers" : bad.hint});
  }
}

struct CurveTask {
  Setup setup;
  std::vector<Target> targets;
  std::uint64_t key = 0;
};

CurveTask task_at(const CurveQuestion& question, const Setting& setting, RuleLibrary& library) {
  CurveTask task{question.setup.with(setting.changes)};
  const Scenario corner = task.setup.with(changes_at(question.axes, GridPoint(question.axes.size()))).build(library);
  Hasher hasher;
  hasher.add(std::array{fingerprint_of(corner), hash_of_axes(question.axes)});
  hasher.add(question.effort.fights.value_or(0));
  hasher.add(question.tolerance);
  hasher.add(setting.label);
  for (const std::string& typed : question.targets) {
    const std::string target = target_at(typed, question.each.name, setting.label);
    task.targets.push_back(parse_target(target, question.tolerance, corner));
    hasher.add(target);
  }
  task.key = hasher.digest();
  return task;
}

void solve(CurvePoint& point, const CurveTask& task, const CurveQuestion& question, const Facilities& facilities) {
  if (const std::optional<std::string> kept = facilities.journal.find(task.key)) {
    point = decode<CurvePoint>(*kept);
    return;
  }
  const Tuning tuning =
      tune(task.setup, question.axes, task.targets, {question.effort.fights}, facilities.library, facilities.workers);
  for (const Target& target : task.targets)
    point.targets.push_back({std::string{name_of(target.metric)}, Real::of(target.low), Real::of(target.high)});
  point.reached = tuning.reached;
  point.values = tuning.values;
  point.tried = tuning.tried;
  point.confirmation = encode_part(tuning.confirmation);
  facilities.journal.keep(task.key, encode(point));
}

}  // namespace

void TunedCurve::check() const {
  require(!points.empty(), "its list of points");
  for (const CurvePoint& point : points) {
    for (const StoredTarget& target : point.targets) {
      check_stored(target.low);
      check_stored(target.high);
    }
  }
}

void TunedCurve::merge(const TunedCurve& part) {
  for (std::size_t index = 0; index < std::min(points.size(), part.points.size()); ++index) {
    if (part.stamp.takes(index)) points[index] = part.points[index];
  }
}

TunedCurve tune_curve(const CurveQuestion& question, const Facilities& facilities) {
  constexpr std::int64_t kMostPoints = 1000;
  if (question.each.count > kMostPoints) throw InputError("--for-each is limited to 1,000 values, as a table is");
  std::vector<Axis> all = question.axes;
  all.push_back(question.each);
  require_distinct_paths(all);
  TunedCurve curve{.path = question.each.name};
  std::vector<CurveTask> tasks;
  Hasher hasher;
  for (std::int64_t index = 0; index < question.each.count; ++index) {
    const Setting setting = question.each.at(index);
    tasks.push_back(task_at(question, setting, facilities.library));
    curve.points.push_back({setting.label});
    hasher.add(tasks.back().key);
  }
  curve.stamp = Stamp::of(hasher.digest(), question.effort.shard);
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    if (curve.stamp.takes(index)) solve(curve.points[index], tasks[index], question, facilities);
  }
  return curve;
}

std::string last_key_of(std::string_view path) { return std::string{path.substr(path.rfind('.') + 1)}; }

std::optional<Number> number_in_text(std::string_view text) {
  try {
    const Decimal written = parse_decimal(text);
    if (written.unit.empty() || written.unit == "px" || written.unit == "px/s") return Number{written.millionths};
    if (written.unit == "%") return Number{parse_percent(text)};
    return number(std::clamp(parse_milliseconds(text), -rounded(kLargestNumber), rounded(kLargestNumber)));
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

}  // namespace spar
