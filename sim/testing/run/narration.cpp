#include "run/narration.hpp"

#include <fmt/format.h>

#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

// Each pattern may use {target}, {subject}, {amount}, {hp} and {pos}.
std::string_view refusal_pattern(const Event& event) {
  switch (event.attempt) {
    case Attempt::attack: return event.subject >= 0 ? "cannot use {subject}" : "cannot punch";
    case Attempt::mode_switch: return "cannot switch mode";
    case Attempt::walk: return "cannot move";
    case Attempt::interact: return "cannot interact";
    case Attempt::key: return "cannot press {subject}";
    case Attempt::click: return "cannot click";
    case Attempt::heal: return "cannot be healed";
    case Attempt::give: return "cannot gain {subject}";
    case Attempt::take: return "cannot lose {subject}";
    case Attempt::open: return event.subject >= 0 ? "cannot open {subject}" : "cannot work a lock";
    case Attempt::use_item: return "cannot use {subject}";
    case Attempt::save: return "cannot save or reload";
  }
  return "";
}

std::string_view sentence_pattern(const Event& event) {
  switch (event.kind) {
    case EventKind::use: return "starts {subject}";
    case EventKind::swing: return "swings {subject}";
    case EventKind::abandoned: return "abandons {subject}: out of range";
    case EventKind::interrupted: return "is interrupted in {subject}";
    case EventKind::hit:
      return event.critical ? "hits {target} with {subject} for {amount}, critically ({hp} left)"
                            : "hits {target} with {subject} for {amount} ({hp} left)";
    case EventKind::miss: return event.target ? "misses {target} with {subject}" : "hits nothing with {subject}";
    case EventKind::refused: return refusal_pattern(event);
    case EventKind::damaged:
      return event.subject >= 0 ? "takes {amount} damage from {subject} ({hp} left)"
                                : "takes {amount} damage ({hp} left)";
    case EventKind::healed: return "heals {amount} (now {hp})";
    case EventKind::hostile: return "turns hostile";
    case EventKind::knockout: return "is knocked out";
    case EventKind::knockback: return "is knocked back to {pos}";
    case EventKind::mode: return "switches to {subject} mode";
    case EventKind::auto_mode: return "switches to {subject} mode automatically";
    case EventKind::walk: return "sets off for {pos}";
    case EventKind::arrived: return "arrives at {pos}";
    case EventKind::placed: return "is placed at {pos}";
    case EventKind::dropped: return "drops {subject} at {pos}";
    case EventKind::gained: return "gains {subject}";
    case EventKind::lost: return "loses {subject}";
    case EventKind::kicked: return "kicks {subject}";
    case EventKind::examined: return event.target ? "examines {target}" : "examines {subject}";
    case EventKind::modal_opened:
      return event.target ? "opens the {subject} modal with {target}" : "opens the {subject} modal";
    case EventKind::modal_closed: return "closes the {subject} modal";
    case EventKind::character: return "plays as {subject}";
    case EventKind::fumbled: return "fumbles {subject}";
    case EventKind::inspected: return "inspects {subject}";
    case EventKind::entered: return "enters {subject}";
    case EventKind::opened: return "opens {subject}";
    case EventKind::rested: return "sees {subject} come to rest at {pos}";
    case EventKind::revealed: return "appears";
    case EventKind::hid: return "hides";
    case EventKind::calmed: return "calms down";
    case EventKind::spared: return "is protected from the hit";
    case EventKind::confirmed: return "confirms the attack on {target}";
    case EventKind::equipped: return event.subject >= 0 ? "equips {subject}" : "puts the equipped item away";
    case EventKind::consumed: return "consumes {subject}";
    case EventKind::objective: return "completes {subject}";
    case EventKind::saved: return "saves the game";
    case EventKind::reloaded: return "reloads the game";
    case EventKind::sound: return "hears {subject}";
    case EventKind::prompt: return "is shown the prompt {subject}";
    case EventKind::combo: return "finishes the combo {subject}";
    case EventKind::landed: return "lands {subject} at {pos}";
    case EventKind::leapt: return "leaps to {pos}";
    case EventKind::buffed: return event.amount > 0 ? "has {subject} for {amount}ms" : "has {subject}";
    case EventKind::buff_ended: return "no longer has {subject}";
    case EventKind::shielded: return "gains {amount} shield";
    case EventKind::restored: return "regains {amount} of their resource";
    case EventKind::stunned: return "is stunned for {amount}ms";
    case EventKind::invulnerable: return "is invulnerable for {amount}ms";
    case EventKind::blocked: return "cannot hurt {target} with {subject}";
    case EventKind::hastened: return "takes {amount}ms off {subject}";
    case EventKind::shot: return "shoots {subject} from {pos}";
    case EventKind::laid: return "lays {subject} at {pos}";
    case EventKind::summoned: return "summons {target} at {pos}";
    case EventKind::vanished: return "vanishes";
    case EventKind::wave: return "faces wave {amount}";
    case EventKind::pushed: return "is moved towards {pos} by {target}";
    case EventKind::walled: return "is stopped by a wall at {pos}";
    case EventKind::rescaled: return "has {hp} of a new maximum of {amount}";
  }
  return "";
}

}  // namespace

std::string name_of(const Stage& stage, Topic topic) {
  const Rules& rules = stage.rules;
  const std::int32_t id = topic.id;
  switch (topic.kind) {
    case SubjectKind::ability: return rules.abilities[{id}].name;
    case SubjectKind::mode: return rules.modes[{id}].name;
    case SubjectKind::object: return stage.objects[{id}].name;
    case SubjectKind::item: return rules.items[{id}].name;
    case SubjectKind::modal: return std::string{name_of(static_cast<Modal>(id))};
    case SubjectKind::character: return rules.characters[{id}].name;
    case SubjectKind::key: return std::string{name_of(static_cast<Key>(id))};
    case SubjectKind::room: return stage.plan.rooms[{id}].name;
    case SubjectKind::door: return stage.plan.doors[{id}].name;
    case SubjectKind::buff: return rules.buffs[{id}].name;
    case SubjectKind::objective: return stage.objectives[{id}].name;
    case SubjectKind::cue: return rules.cues[{id}].name;
    case SubjectKind::combo: return rules.combos.sequences[{id}].name;
    case SubjectKind::passive: return rules.passives[{id}].name;
    case SubjectKind::kit: return rules.kits[{id}].name;
    case SubjectKind::projectile: return rules.projectiles[{id}].name;
    case SubjectKind::zone: return rules.zones[{id}].name;
    case SubjectKind::none: break;
  }
  return "";
}

std::string narrate(const Stage& stage, const State& state, const Event& event, Naming naming) {
  const auto name = [&](ActorId id) -> std::string {
    if (!id) return "";
    const ActorName own = state.actors[id].name;
    const bool is_labelled = naming == Naming::labels && !stage.archetypes[own.archetype].label.empty();
    return is_labelled ? printable(stage.shown(own)) : word_or_quoted(stage.spelt(own));
  };
  const auto points = [&](Health amount) { return decimal_text(amount, stage.rules.decimals); };
  std::string sentence =
      name(event.actor) + " " +
      fmt::format(
          fmt::runtime(sentence_pattern(event)), fmt::arg("target", name(event.target)),
          fmt::arg("subject", word_or_quoted(name_of(stage, topic_of(event)))),
          fmt::arg("amount", amount_is_health(event.kind) ? points(event.amount) : std::to_string(event.amount)),
          fmt::arg("hp", points(event.hp)), fmt::arg("pos", fmt::format("[{}, {}]", event.pos.x, event.pos.y)));
  if (event.absorbed > 0) sentence += fmt::format(", {} of it absorbed", points(event.absorbed));
  if (event.kind != EventKind::refused) return sentence;
  return fmt::format("{}: {}{}", sentence, name_of(event.reason),
                     event.amount > 0 ? fmt::format(" ({}ms left)", event.amount) : "");
}

std::string event_line(const Stage& stage, const State& state, const Event& event, Naming naming) {
  return format_time(event.time) + " " + narrate(stage, state, event, naming);
}

}  // namespace spar
