#include "load/mechanic_forms.hpp"

#include <fmt/format.h>

#include "load/composites.hpp"
#include "load/movement_form.hpp"
#include "load/scalars.hpp"

namespace spar {
namespace {

void fill_chairs(Form& form, Rules& all) {
  ChairRules& rules = all.chairs;
  const NumberCodec offset = distance_between(-kLongestReach, kLongestReach);
  NumberCodec drag = speed();
  drag.low = pixels_per_second(1).raw;
  form.field("kick_speed", rules.kick_speed, speed(), "Away from the attacker, in px/s");
  form.field("top_speed", rules.top_speed, speed(), "On each axis");
  form.field("drag", rules.drag, drag, "The speed lost each second, on each axis");
  form.field("bounce", rules.bounce, chance(), "The speed kept after hitting a solid");
  form.field("kick_offset", all.movement.kick_offset, PairCodec{offset, offset},
             "Added to the line from the attacker to the chair, to give the kick's direction");
  form.field("pushed", all.movement.chairs_are_bodies, kPlain, "Chairs push and are pushed, as bodies are");
  if (all.movement.chairs_are_bodies && !all.movement.pushing)
    form.reject("pushed", "`pushed` needs bodies that push", "set `movement.pushing` to true");
}

void fill_combos(Form& form, ComboRules& combos, const Rules& rules) {
  const auto fill = [&](Form& inner, Combo& combo) {
    inner.field("sequence", combo.sequence, list_of("ability", one_of("ability", rules.abilities)),
                "All but the last must land, in this order");
    inner.field("bonus", combo.bonus, within_limits(kShares), "Added to the last one's damage");
    inner.field("skips_wait", combo.skips_wait, kPlain, "The last one ignores its cooldown");
    if (combo.sequence.size() < 2 || combo.sequence.size() > kLongestCombo)
      inner.reject("sequence", fmt::format("a combo takes 2 to {} abilities", kLongestCombo));
  };
  form.field("window", combos.window, duration(), "From an impact to the next press, at most; 0 turns combos off");
  form.field("sequences", combos.sequences, named("combo", 100, fill), "");
}

void fill_inventory(Form& form, InventoryRules& rules) {
  form.field("usable", rules.usable, kPlain, "A slot's key or a right click consumes or equips its item");
  form.field("sort", rules.sort, kChoice, "none, type or name");
}

void fill_saving(Form& form, SavingRules& rules) {
  form.field("enabled", rules.enabled, kPlain, "Whether the steps `game: save` and `game: reload` work");
  form.field("keeps_mode", rules.keeps_mode, kPlain, "If not, a reload goes back to the starting mode");
  form.field("keeps_hostility", rules.keeps_hostility, kPlain, "If not, a reload calms converted NPCs");
}

void fill_cue(Form& form, Cue& cue) {
  form.field("when", cue.when, kChoice, "knockout, gain, enter, open, talk, mode, hit, hurt, hostile or locked");
  form.field("prompt", cue.prompt, kPlain, "Shown the first time only. With none, the cue is a sound of its own name");
}

}  // namespace

void fill_mechanics(Form& form, Rules& rules) {
  const auto fill_lock = [&](Form& inner, Lock& lock) {
    inner.field("kind", lock.kind, kChoice, "key, code or minigame");
    inner.field("pick", lock.pick, one_of("item", rules.items).or_none(), "An item that opens any such lock");
    inner.field("tries", lock.tries, whole(1, 1000), "At a code");
  };
  form.field("movement", rules.movement, record(fill_movement), "For a game whose bodies move in a physics engine");
  form.field("chairs", rules, record(fill_chairs), "How a kicked chair rolls");
  form.field("locks", rules.locks, named("lock", 100, fill_lock), "The locks that a door can have");
  form.field("combos", rules.combos,
             record([&](Form& inner, ComboRules& combos) { fill_combos(inner, combos, rules); }), "");
  form.field("inventory", rules.inventory, record(fill_inventory), "");
  form.field("saving", rules.saving, record(fill_saving), "");
  form.field("cues", rules.cues, named("cue", 100, fill_cue), "Sounds and tutorial prompts, as events");
}

}  // namespace spar
