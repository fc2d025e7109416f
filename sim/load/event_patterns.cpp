#include "load/event_patterns.hpp"

#include "core/model/events.hpp"
#include "load/composites.hpp"
#include "load/expectations.hpp"

namespace spar {
namespace {

template <class Enum>
std::vector<std::string> words_of() {
  return {kNames<Enum>.begin(), kNames<Enum>.end()};
}

std::vector<std::string> subjects_of_kind(const Stage& stage, SubjectKind kind) {
  const Rules& rules = stage.rules;
  switch (kind) {
    case SubjectKind::ability: return names_in(rules.abilities);
    case SubjectKind::mode: return names_in(rules.modes);
    case SubjectKind::object: return names_in(stage.objects);
    case SubjectKind::item: return names_in(rules.items);
    case SubjectKind::modal: return words_of<Modal>();
    case SubjectKind::character: return names_in(rules.characters);
    case SubjectKind::key: return words_of<Key>();
    case SubjectKind::room: return names_in(stage.plan.rooms);
    case SubjectKind::door: return names_in(stage.plan.doors);
    case SubjectKind::buff: return names_in(rules.buffs);
    case SubjectKind::objective: return names_in(stage.objectives);
    case SubjectKind::cue: return names_in(rules.cues);
    case SubjectKind::combo: return names_in(rules.combos.sequences);
    case SubjectKind::passive: return names_in(rules.passives);
    case SubjectKind::kit: return names_in(rules.kits);
    case SubjectKind::projectile: return names_in(rules.projectiles);
    case SubjectKind::zone: return names_in(rules.zones);
    case SubjectKind::none: break;
  }
  return {};
}

std::int64_t parse_event_number(std::string_view text) { return within_limits(kNumbers).checked(text); }

// Every name is checked, because a misspelt one would make `count: 0` hold whatever happened.
class EventForm {
 public:
  EventForm(Form& form, EventPattern& pattern, const Cast& cast) : form_(form), pattern_(pattern), cast_(cast) {}

  void fill() {
    pattern_.line = form_.line();
    choice<EventKind>("kind", "What happened");
    actor("actor", "Who did it, or whom it befell");
    actor("target", "The other party");
    for (std::size_t index = 1; index < kNames<SubjectKind>.size(); ++index) subject(static_cast<SubjectKind>(index));
    choice<Attempt>("attempt", "What was refused");
    choice<Refusal>("reason", "Why it was refused");
    amount("amount", "Health, or the length of an effect or a wait");
    amount("hp", "The health that is left");
    amount("absorbed", "The part of the amount that a shield took");
    amount("time", "When it happened");
    key("critical", {.shape = Shape::boolean}, "Whether a hit was critical", [](const Node& node) {
      const int truth = parse_boolean(scalar_text(node)) ? 1 : 0;
      return Pattern{.kind = ValueKind::boolean, .low = truth, .high = truth};
    });
    key("pos", {}, "Where, in whole pixels", [](const Node& node) {
      PairCodec::require_pair(node);
      Pattern point{.kind = ValueKind::list};
      for (const NodePtr& half : node.items)
        point.items.push_back(number_pattern(scalar_text(*half), parse_event_number));
      return point;
    });
    pattern_.written_count = ">= 1";
    pattern_.count = number_pattern(pattern_.written_count, parse_whole);
    const auto count = custom(Shape::text, [](const Node& node, EventPattern& counted, Problems& /*problems*/) {
      counted.count = number_pattern(scalar_text(node), parse_whole);
      counted.written_count = node.text;
    });
    form_.field("count", pattern_, count,
                "How many such events: a number, a range or a comparison; by default, any but 0");
  }

 private:
  struct KeyCodec {
    Description description;
    std::function<Pattern(const Node&)> pattern_of;

    void read(const Node& node, Pattern& pattern, Problems& /*problems*/) const { pattern = pattern_of(node); }
    [[nodiscard]] Description describe(const Pattern& /*pattern*/) const { return description; }
  };

  void key(std::string_view name, Description description, std::string_view doc,
           std::function<Pattern(const Node&)> pattern_of) {
    Pattern pattern;
    if (!form_.field(name, pattern, KeyCodec{std::move(description), std::move(pattern_of)}, doc)) return;
    pattern_.written +=
        (pattern_.fields.empty() ? "" : ", ") + std::string{name} + ": " + to_flow_text(*form_.value_of(name));
    pattern_.fields.push_back({std::string{name}, std::move(pattern)});
  }

  template <class Enum>
  void choice(std::string_view name, std::string_view doc) {
    key(name, form_.is_reading() ? Description{} : kChoice.describe(Enum{}), doc, [](const Node& node) {
      return Pattern{.text = std::string{kNames<Enum>[choose(scalar_text(node), kNames<Enum>)]}};
    });
  }

  void amount(std::string_view name, std::string_view doc) {
    key(name, {.shape = Shape::text}, doc,
        [](const Node& node) { return number_pattern(scalar_text(node), parse_event_number); });
  }

  void actor(std::string_view name, std::string_view doc) {
    key(name, {.shape = Shape::text}, doc, [this](const Node& node) {
      if (!cast_.find(scalar_text(node)).value_or(Aim{}).actor && !cast_.find_newcomer(node.text))
        throw unknown_name("actor", node.text, cast_.actor_names());
      return Pattern{.text = node.text};
    });
  }

  void subject(SubjectKind kind) {
    key(name_of(kind), {.shape = Shape::text}, "What the event is about", [this, kind](const Node& node) {
      const std::vector<std::string> known = subjects_of_kind(cast_.stage(), kind);
      auto found = std::ranges::find(known, scalar_text(node));
      if (found == known.end())
        found = std::ranges::find_if(known, [&](const std::string& name) { return folded(name) == folded(node.text); });
      if (found == known.end()) throw unknown_name(name_of(kind), node.text, known);
      return Pattern{.text = *found};
    });
  }

  Form& form_;
  EventPattern& pattern_;
  const Cast& cast_;
};

auto event_codec(const Cast& cast) {
  return record([&cast](Form& form, EventPattern& pattern) { EventForm{form, pattern, cast}.fill(); });
}

}  // namespace

void EventPatternsCodec::read(const Node& node, std::vector<EventPattern>& patterns, Problems& problems) const {
  const auto add = [&](const Node& given) {
    if (given.entries.empty())
      throw BadValue("expected the keys of an event", "for example: expect_event: {kind: hit, target: guard}");
    event_codec(cast).read(given, patterns.emplace_back(), problems);
  };
  if (node.items.empty()) add(node);
  for (const NodePtr& item : node.items) add(*item);
}

Description EventPatternsCodec::describe(const std::vector<EventPattern>& /*patterns*/) const {
  return {.shape = Shape::list, .prototype = {event_codec(cast).describe(EventPattern{})}, .or_text = true};
}

}  // namespace spar
