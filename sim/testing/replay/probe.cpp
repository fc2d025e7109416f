#include "replay/probe.hpp"

#include "core/model/queries.hpp"
#include "load/expression_parser.hpp"
#include "replay/inspection.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

// In a crowd there are too many to list them all, so an NPC has paths only if the text names it, or it is one of the
// first.
std::vector<NamedPath> paths_for(const Stage& stage, const State& last, std::string_view typed) {
  constexpr std::int32_t kFirstFew = 16;
  std::vector<NamedPath> paths = paths_of_the_rest(stage);
  for (const ActorId id : last.npcs()) {
    if (id.raw <= kFirstFew || typed.find(name_of(stage, last, id)) != std::string_view::npos)
      std::ranges::move(paths_of_npc(stage, last.actors[id]), std::back_inserter(paths));
  }
  return paths;
}

std::vector<std::string> words_of(const Stage& stage) {
  std::vector<std::string> words{"none"};
  for (const StatePath& path : state_paths()) words.insert(words.end(), path.words.begin(), path.words.end());
  const auto add_names = [&](const auto& table) {
    for (const auto& row : table) words.push_back(row.name);
  };
  add_names(stage.rules.modes);
  add_names(stage.rules.items);
  add_names(stage.plan.rooms);
  add_names(stage.teams);
  return words;
}

bool has_name(std::string_view typed, const std::string& name) {
  const std::size_t start = typed.find(name);
  return start != std::string_view::npos && typed.find_first_of("._", start + name.size()) != start + name.size();
}

// It comes from no file, so advice on YAML would mislead.
Expression parse_typed(std::string_view typed, const std::vector<Term>& terms) try {
  return parse_expression(typed, Vocabulary{terms}, Division::exact);
} catch (BadValue& bad) {
  if (bad.hint == kQuoteFormulaHint) bad.hint.clear();
  throw;
}

Number number_in(const Value& value) {
  std::int64_t raw = value.number;
  for (std::int32_t places = value.places; places < 6; ++places) raw *= 10;
  return {raw};
}

}  // namespace

Probe::Probe(const Stage& stage, const State& last, std::string_view typed) : words_(words_of(stage)) {
  std::vector<Input> known;
  std::vector<Term> terms;
  const auto add = [&](std::string name, const Input& input) {
    terms.push_back(
        {std::move(name), reading_of(Variable::stat, Party::self, static_cast<std::int32_t>(known.size())), false});
    known.push_back(input);
  };
  for (const auto& [name, path] : paths_for(stage, last, typed)) {
    if (name == trimmed(typed)) {
      inputs_.push_back({path});
      return;
    }
    const PathType type = find_state_path(path.path)->type;
    if (type == PathType::point) {
      add(name + ".x", {path, 0});
      add(name + ".y", {path, 1});
    } else if (type != PathType::hearts && type != PathType::items && type != PathType::rect) {
      add(name, {.path = path, .is_word = type == PathType::word || type == PathType::mode || type == PathType::text});
    } else if (has_name(typed, name)) {
      throw BadValue("`" + name + "` is a list, so it can be plotted but not compared");
    }
  }
  for (const std::string& word : words_)
    terms.push_back({word, {.value = std::ranges::find(words_, word) - words_.begin()}});

  for (Instruction& each : formula_.emplace(parse_typed(typed, terms)).code) {
    if (each.op != Op::variable) continue;
    inputs_.push_back(known[static_cast<std::size_t>(each.argument)]);
    each.argument = static_cast<std::int32_t>(inputs_.size()) - 1;
  }
}

bool Probe::is_condition() const {
  if (!formula_ || formula_->code.empty()) return false;
  const Op last = formula_->code.back().op;
  return is_comparison(last) || last == Op::logical_and || last == Op::logical_or || last == Op::logical_not;
}

std::vector<Value> Probe::inputs_in(const StateView& view) const {
  std::vector<Value> values;
  for (const Input& input : inputs_) {
    const Value value = read_path(view, input.path);
    const bool is_half = input.half >= 0 && value.kind == ValueKind::list;
    values.push_back(is_half ? value.items[static_cast<std::size_t>(input.half)] : value);
  }
  return values;
}

Value Probe::value_of(const std::vector<Value>& inputs) const {
  if (!formula_) return inputs.front();
  bool lacks_a_number = false;
  Plainly plainly;
  const Number result = evaluate(*formula_, plainly, [&](const Instruction& name) {
    const auto place = static_cast<std::size_t>(name.argument);
    if (inputs[place].kind != ValueKind::text) return number_in(inputs[place]);
    lacks_a_number = lacks_a_number || !inputs_[place].is_word;
    return number(std::ranges::find(words_, inputs[place].text) - words_.begin());
  });
  if (is_condition()) return {.kind = ValueKind::boolean, .number = !lacks_a_number && result.raw != 0 ? 1 : 0};
  return lacks_a_number ? no_value() : Value{.kind = ValueKind::number, .number = result.raw, .places = 6};
}

}  // namespace spar
