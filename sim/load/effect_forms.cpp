#include "load/effect_forms.hpp"

#include <fmt/format.h>

#include "load/selector_forms.hpp"

namespace spar {
namespace {

constexpr std::size_t kLongestList = 32;  // Of effects, or of triggers.

std::string_view key_of(EffectKind kind) { return kind == EffectKind::group ? "do" : name_of(kind); }

Whom usual_recipient(EffectKind kind, Host host) {
  if (host == Host::buff || makes_something(kind) || is_lunge(kind) || kind == EffectKind::vanish) return Whom::self;
  const bool is_hostile =
      kind == EffectKind::damage || kind == EffectKind::stun || kind == EffectKind::push || kind == EffectKind::pull;
  return is_hostile || host == Host::recipient ? Whom::target : Whom::self;
}

// Reads one effect. It describes one by the keys of its own kind, and a blank one by those of every kind.
class EffectForm {
 public:
  EffectForm(Form& form, Effect& effect, const EffectsCodec& codec, bool is_blank)
      : form_(form), effect_(effect), declared_(codec.declared), host_(codec.host), is_blank_(is_blank) {}

  void fill() {
    if (form_.is_reading()) find_kind();
    option("to", effect_.to, SelectorCodec{declared_}, "self, target, source or a selector", true);
    fill_kinds();
    fill_things();
    if (host_ == Host::ability) {
      if (effect_.to.whom != Whom::self && form_.is_reading()) effect_.at = Timing::impact;
      option("at", effect_.at, kChoice, "press or impact", true);
    }
    option("chance", effect_.chance, formula_, "That it happens at all", effect_.chance != Chance{kWhole});
    option("when", effect_.when, ConditionCodec{declared_}, "A condition", static_cast<bool>(effect_.when));
    option("from", effect_.from, optional(SpotCodec{declared_}), "Where it starts, and what its selector is around",
           static_cast<bool>(effect_.from));
    if (form_.is_reading()) check();
  }

 private:
  [[nodiscard]] bool is(std::initializer_list<EffectKind> kinds) const {
    return std::ranges::count(kinds, effect_.kind) > 0;
  }

  void find_kind() {
    std::vector<std::string> keys;
    for (std::size_t index = 0; index < kNames<EffectKind>.size(); ++index) {
      if (!form_.has(key_of(static_cast<EffectKind>(index)))) continue;
      effect_.kind = static_cast<EffectKind>(index);
      keys.emplace_back(key_of(effect_.kind));
    }
    kinds_ = std::move(keys);
    effect_.where = where_of(form_.place());
    effect_.to.whom = usual_recipient(effect_.kind, host_);
    if (host_ == Host::ability && (is_lunge(effect_.kind) || effect_.kind == EffectKind::invulnerable))
      effect_.at = Timing::press;
    if (is({EffectKind::push, EffectKind::pull})) effect_.length = {200_ms};
  }

  template <class T, class Codec>
  void option(std::string_view key, T& value, const Codec& codec, std::string_view doc, bool is_shown) {
    if (form_.is_reading() || is_blank_ || is_shown) form_.field(key, value, codec, doc);
  }

  // A key that only these kinds take.
  template <class T, class Codec>
  void key_for(std::initializer_list<EffectKind> kinds, std::string_view key, T& value, const Codec& codec,
               std::string_view doc) {
    if (is_blank_ || is(kinds) || kinds_.size() > 1) {
      form_.field(key, value, codec, doc);
    } else if (form_.has(key) && !kinds_.empty()) {
      std::vector<std::string> takers;
      for (const EffectKind kind : kinds) takers.push_back(ticked(key_of(kind)));
      form_.known_key(key, {}, doc);
      form_.reject(key, fmt::format("only {} takes {}", joined(takers, " or "), ticked(key)));
    } else if (form_.is_reading()) {
      form_.known_key(key, {}, doc);
    }
  }

  template <class T, class Codec>
  void kind(EffectKind which, T& value, const Codec& codec, std::string_view doc) {
    key_for({which}, key_of(which), value, codec, doc);
  }

  void fill_kinds() {
    using enum EffectKind;
    Effect& it = effect_;
    const auto buffs = one_of("buff", declared_.buffs);
    kind(damage, it.damage, DamageCodec{declared_}, "Deals this much");
    if (is_blank_ || is({damage})) fill_damage_options(form_, it.damage, declared_);
    kind(heal, it.amount, formula_, "Heals this much");
    kind(shield, it.amount, formula_, "Adds this much shield");
    kind(restore, it.amount, formula_, "Gives back this much of the kit's resource");
    kind(buff, it.buff, buffs, "Applies this buff");
    key_for({buff}, "stacks", it.count, formula_, "As many times as this");
    key_for({buff}, "duration", it.length, formula_, "If not 0, in place of the buff's own");
    kind(remove, it.buff, buffs, "Takes this buff off");
    kind(stun, it.length, formula_, "Cancels the attack under way, and stops all else this long");
    kind(invulnerable, it.length, formula_, "No damage, stun or other effect of a hit for this long");
    kind(reduce_cooldown, it.length, formula_, "Takes this off the cooldown of `ability`, or of all");
    key_for({reduce_cooldown}, "ability", it.ability, one_of("ability", declared_.abilities).or_none(),
            "Whose cooldown is reduced");
    kind(dash, it.distance, formula_, "Moves up to this far towards the aim; bodies and walls stop it");
    kind(leap, it.distance, formula_, "Likewise, over bodies");
    kind(push, it.distance, formula_, "Moves its recipient this far away; solids stop it");
    kind(pull, it.distance, formula_, "Moves its recipient up to this far closer");
    key_for({push, pull}, "over", it.length, formula_, "How long that takes");
    bool vanishes = true;
    kind(vanish, vanishes, kPlain, "Its recipient, or the projectile or zone itself, is gone");
    if (!vanishes) form_.reject("vanish", "`vanish` can only be true");
    if (is_blank_) {
      form_.known_key("do", {.shape = Shape::list, .prototype = {{}}}, "Effects that share a `chance`, `when` or `to`");
    } else {
      kind(group, it.effects, EffectsCodec{declared_, it.to.whom == Whom::self ? host_of_group() : Host::recipient},
           "");
    }
    key_for({group}, "times", it.count, formula_, "How many times they happen");
  }

  [[nodiscard]] Host host_of_group() const { return host_ == Host::ability ? Host::trigger : host_; }

  void fill_things() {
    using enum EffectKind;
    Effect& it = effect_;
    kind(shoot, it.projectile, one_of("projectile", declared_.projectiles), "Shoots this, at its recipient or the aim");
    kind(zone, it.zone, one_of("zone", declared_.zones), "Lays this where its recipient stands");
    kind(summon, it.kit, one_of("kit", declared_.kits), "Actors of this kit join its user's team");
    key_for({shoot, summon}, "count", it.count, formula_, "How many");
    key_for({shoot}, "spread", it.spread, formula_, "Degrees between the outermost two; 360 is all round");
    key_for({shoot}, "turn", it.turn, formula_, "Degrees clockwise from the aim, read for each shot");
    key_for({shoot, zone, push, pull, group}, "towards", it.towards, optional(SpotCodec{declared_}), "The aim");
    key_for({shoot, zone, buff}, "potency", it.potency, formula_, "A number for its formulas to read");
    key_for({zone}, "radius", it.distance, formula_, "If not 0, in place of the zone's own");
    key_for({zone, summon}, "lasts", it.length, formula_, "With 0, as the zone says, or until a summon is knocked out");
    key_for({summon}, "most", it.most, formula_, "If not 0, the oldest go when its user has more than this");
    key_for({summon}, "stats", it.stats, StatFormulasCodec{declared_, Scope::moment}, "Copied when they are summoned");
    if (form_.is_reading()) {
      for (StatFormula& each : it.stats) read_owner_as_self(each.value);
    }
  }

  // To a summon's stats, its owner is the one who is summoning.
  static void read_owner_as_self(AnyNumber& formula) {
    if (!formula.expression) return;
    Expression changed = *formula.expression;
    for (Instruction& each : changed.code) {
      if (each.op == Op::variable && party_in(each) == Party::owner)
        each = reading_of(variable_in(each), Party::self, each.argument);
    }
    formula.expression = Shared{std::move(changed)};
  }

  void check() const {
    if (kinds_.size() != 1 && !form_.has_unknown_keys()) {
      form_.reject("",
                   kinds_.empty() ? "this effect does nothing"
                                  : "an effect does one thing, and this has " + joined(kinds_, " and "),
                   "for example: effects: [{stun: 1s}, {heal: 10}]");
    }
    const bool is_own = effect_.to.whom == Whom::self;
    if (effect_.at == Timing::press && effect_.to.whom == Whom::target) {
      form_.reject("at", "there is no target until the impact");
    } else if (effect_.at == Timing::press &&
               (!is_own || makes_something(effect_.kind) || is({EffectKind::group, EffectKind::vanish}))) {
      form_.reject("at", "only a simple effect on its own user can come at the press",
                   "give the ability a trigger: {event: use, effects: [...]}");
    }
    if (is_lunge(effect_.kind) && (!is_own || host_ != Host::ability))
      form_.reject("", "only an ability's own user can dash or leap", "use `push` or `knockback` to move anyone else");
  }

  Form& form_;
  Effect& effect_;
  const Declared& declared_;
  FormulaCodec formula_{declared_};
  Host host_;
  bool is_blank_;
  std::vector<std::string> kinds_;
};

auto effect_fields(const EffectsCodec& codec, bool is_blank) {
  return record([&codec, is_blank](Form& form, Effect& effect) { EffectForm{form, effect, codec, is_blank}.fill(); });
}

void fill_trigger(Form& form, Trigger& trigger, const Declared& declared, const std::vector<SignalKind>& events) {
  const FormulaCodec formula{declared};
  const bool is_timed = trigger.event == SignalKind::every;
  const bool is_blank = trigger == Trigger{};
  if (is_blank || !is_timed) form.field("event", trigger.event, kChoice, "What it waits for");
  if (is_blank || is_timed) form.field("every", trigger.every, formula, "Or how often it fires");
  form.field("when", trigger.when, ConditionCodec{declared}, "A condition");
  form.field("chance", trigger.chance, formula, "Rolled with dice of its own");
  form.field("cooldown", trigger.cooldown, formula, "After it has fired");
  form.field("nth", trigger.nth, formula, "It fires only every Nth time");
  // These have no other party, so a status's effects are on its bearer, as a tick's are.
  const bool is_on_bearer =
      std::ranges::count(events, SignalKind::hurt) > 0 &&
      (trigger.event == SignalKind::every || trigger.event == SignalKind::expire || trigger.event == SignalKind::start);
  form.field("effects", trigger.effects, EffectsCodec{declared, is_on_bearer ? Host::buff : Host::trigger},
             "What it does");
  if (!form.is_reading() || form.has_unknown_keys()) return;
  trigger.where = where_of(form.place());
  if (form.has("every") == form.has("event")) {
    form.reject("", "a trigger takes either `event` or `every`", "for example: {event: hit, effects: [{heal: 1}]}");
  } else if (form.has("event") && trigger.event == SignalKind::every) {
    if (form.value_of("event")->text == "every")
      form.reject("event", "`every` takes an interval", "for example: every: 2s");
  } else if (std::ranges::count(events, trigger.event) == 0) {
    std::vector<std::string> names;
    for (const SignalKind event : events) names.emplace_back(name_of(event));
    form.reject(form.has("every") ? "every" : "event", ticked(name_of(trigger.event)) + " never happens to this",
                "choose from: " + joined(names, ", "));
  }
  if (!form.has("effects")) form.reject("", "this trigger does nothing", "give it `effects`");
}

}  // namespace

void EffectsCodec::read(const Node& node, std::vector<Effect>& effects, Problems& problems) const {
  if (node.items.size() > kLongestList) throw BadValue(fmt::format("over the limit of {} effects", kLongestList));
  list_of("effect", effect_fields(*this, false)).read(node, effects, problems);
}

Description EffectsCodec::describe(const std::vector<Effect>& effects) const {
  Description list{.shape = Shape::list, .value = effects.empty() ? "[]" : ""};
  // Only the schema needs every key, and that describes a rule set with nothing in it.
  list.prototype = {declared.abilities.empty() ? effect_fields(*this, true).describe(Effect{}) : Description{}};
  for (const Effect& effect : effects) {
    Description& described = list.children.emplace_back(effect_fields(*this, false).describe(effect));
    const Description usual = effect_fields(*this, false).describe(Effect{.kind = effect.kind});
    std::ranges::stable_partition(described.children,
                                  [&](const Description& key) { return key.name == key_of(effect.kind); });
    std::erase_if(described.children, [&](const Description& key) {
      const bool is_always_shown = key.name == key_of(effect.kind) || key.name == "at" || key.name == "over" ||
                                   (key.name == "to" && host != Host::buff);
      return !is_always_shown && std::ranges::count(usual.children, key) > 0;
    });
  }
  return list;
}

void fill_damage_options(Form& form, Damage& damage, const Declared& declared) {
  const FormulaCodec formula{declared};
  form.field("hit_chance", damage.hit_chance, formula, "Rolled for each target that is reached");
  form.field("crit_chance", damage.crit_chance, formula, "Rolled for each hit");
  form.field("crit_multiplier", damage.crit_multiplier, formula, "A critical hit's share of the damage");
  form.field("type", damage.type, one_of("damage type", declared.damage_types), "One of `damage_types`");
  form.field("proc", damage.proc, formula, "With 0, it fires no `hit` or `crit` trigger");
}

void fill_triggers(Form& form, Triggers& triggers, const Declared& declared, std::initializer_list<SignalKind> events) {
  const std::vector<SignalKind> possible = events;
  form.field("triggers", triggers,
             list_of("trigger",
                     terse(record([&](Form& inner, Trigger& each) { fill_trigger(inner, each, declared, possible); }),
                           "every")),
             "Effects that wait for an event, or come at an interval");
  if (triggers.size() > kLongestList)
    form.reject("triggers", fmt::format("over the limit of {} triggers", kLongestList));
}

}  // namespace spar
