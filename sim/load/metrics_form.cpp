#include "load/metrics_form.hpp"

#include "load/formula_codec.hpp"
#include "play/own_metrics.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostOwnMetrics = 100;

SPAR_ENUM(Better, higher, lower);

Vocabulary vocabulary_of_metrics(const Declared& declared) {
  std::vector<Term> terms;
  for (std::size_t fact = 0; fact < kNames<FightFact>.size(); ++fact)
    terms.push_back({std::string{kNames<FightFact>[fact]}, reading_of(static_cast<FightFact>(fact)), false});
  std::ranges::copy_if(declared.vocabulary().terms, std::back_inserter(terms),
                       [](const Term& term) { return !term.name.starts_with("hit."); });
  return Vocabulary{std::move(terms), declared.vocabulary().tables};
}

class MetricsCodec {
 public:
  explicit MetricsCodec(const Cast& cast) : cast_(cast) {}

  void read(const Node& node, std::vector<OwnMetric>& metrics, Problems& problems) const {
    require_map(node);
    if (node.entries.size() > kMostOwnMetrics) throw BadValue("over the limit of 100 metrics");
    const Vocabulary vocabulary = vocabulary_of_metrics(cast_.declared());
    const auto either_form = custom(Shape::anything, [&](const Node& given, OwnMetric& metric, Problems& found) {
      if (given.is_scalar()) {
        metric.value = formula_in(given, vocabulary);
      } else {
        fields(vocabulary).read(given, metric, found);
      }
    });
    for (const Entry& entry : node.entries) {
      if (entry.value->text == "none" || !defines_name(node, entry, "metric", problems)) continue;
      const std::string lower = ascii_lower(entry.key);
      if (std::ranges::count(kNames<Metric>, lower) > 0 || lower == "explore" || lower == "min_gap" ||
          lower == "budget") {
        problems.add(entry.place, "the name " + ticked(entry.key) + " is taken", "give this metric another");
        continue;
      }
      read_value(*entry.value, entry.key, metrics.emplace_back(OwnMetric{.name = entry.key}), either_form, problems);
    }
  }

  [[nodiscard]] Description describe(const std::vector<OwnMetric>& /*metrics*/) const {
    const Vocabulary none{{}};
    Description one = fields(none).describe(OwnMetric{});
    one.or_text = true;
    return {.shape = Shape::named, .value = "{}", .prototype = {one}};
  }

 private:
  static Expression formula_in(const Node& node, const Vocabulary& vocabulary) {
    Expression formula = parse_expression(scalar_text(node), vocabulary, Division::exact);
    formula.where = where_of(node.place);
    return formula;
  }

  [[nodiscard]] ActorName actor_named(const std::string& name) const {
    if (const std::optional<ActorName> newcomer = cast_.find_newcomer(name)) return *newcomer;
    return cast_.stage().cast[cast_.npc(name)].name;
  }

  void fill(Form& form, OwnMetric& metric, const Vocabulary& vocabulary) const {
    const auto value = custom(Shape::formula, [&](const Node& node, Expression& formula, Problems& /*problems*/) {
      formula = formula_in(node, vocabulary);
    });
    const auto when = custom(Shape::text, [&](const Node& node, Shared<Expression>& held, Problems& /*problems*/) {
      held = Shared{formula_in(node, vocabulary)};
    });
    const auto target = custom(Shape::text, [this](const Node& node, ActorName& name, Problems& /*problems*/) {
      name = actor_named(scalar_text(node));
    });
    Better better = Better::higher;
    form.field("value", metric.value, value, "A formula, read at the end with the player as `self`");
    form.field("when", metric.when, when, "Only the fights for which this holds count");
    form.field("target", metric.target, target, "The NPC who is `target`; by default the first foe");
    form.field("better", better, kChoice, "higher or lower, for `spar rank`");
    metric.lower_is_better = better == Better::lower;
    if (!form.has("value") && !form.has_unknown_keys())
      form.reject("", "this metric has no `value`", "for example: {value: self.hp_percent, when: won}");
  }

  [[nodiscard]] RecordCodec<std::function<void(Form&, OwnMetric&)>> fields(const Vocabulary& vocabulary) const {
    return {[this, &vocabulary](Form& form, OwnMetric& metric) { fill(form, metric, vocabulary); }};
  }

  const Cast& cast_;
};

}  // namespace

void fill_metrics(Form& form, Scenario& scenario, const Cast& cast) {
  form.field("metrics", scenario.metrics, MetricsCodec{cast}, "More to measure about each fight, by name");
}

AnyMetric metric_named(const Scenario& scenario, std::string_view name) {
  const std::vector<AnyMetric> metrics = metrics_of(scenario);
  std::vector<std::string_view> names;
  for (const AnyMetric& metric : metrics) {
    if (name_of(metric) == name) return metric;
    names.push_back(name_of(metric));
  }
  return metrics[choose(name, names)];
}

}  // namespace spar
