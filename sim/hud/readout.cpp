#include "hud/readout.hpp"

#include "core/combat/abilities.hpp"

namespace spar {
namespace {

Style resolved(const Style& style, std::uint32_t usual_colour) {
  Style whole = style.over({Weave::solid, opaque(usual_colour), Dither::none, Decoration::none});
  whole.colour = at_brightness(whole.colour, whole.brightness);
  return whole;
}

std::int32_t percentage(Millis part, Millis whole) {
  return static_cast<std::int32_t>(part.raw * std::int64_t{100} / std::max(whole.raw, 1));
}

}  // namespace

Readout readout_of(const Stage& stage, const State& state, SlotId slot) {
  const Ability& ability = stage.ability_in(slot);
  const Millis now = std::max(state.time, 0_ms);
  Readout readout{.charges = charges_left(ability, state.slots[slot], now)};
  if (readout.charges < ability.charges) {
    const Millis wait = ready_at(ability, state.slots[slot]) + ability.cooldown * readout.charges - now;
    readout.recharge = percentage(ability.cooldown - wait, ability.cooldown);
    if (readout.charges == 0) readout.countdown = (wait.raw + 999) / 1000;
  }
  for (const ActiveBuff& active : state.buffs) {
    if (active.bearer == kPlayer && active.slot == slot)
      readout.duration = percentage(active.ends - now, active.ends - active.renewed);
  }
  return readout;
}

Style style_of(const Stage& stage, ActorId user, const Ability& ability) {
  const HudRules& rules = stage.rules.hud;
  const Style of_stat = rules.style_from == StyleFrom::stat ? rules.stats[index_of(ability.scales_with)] : Style{};
  return resolved(ability.style.over(of_stat).over(stage.kit_of(user).style), user == kPlayer ? 0x00ccff : 0xff3030);
}

Style style_of(const HudRules& rules, Surface surface) {
  constexpr std::uint32_t kCharcoal = 0x36363f;
  constexpr std::array<std::uint32_t, kNames<Surface>.size()> kUsual{0xd83a3a, kCharcoal, 0xffffff, kCharcoal,
                                                                     0x3d8bf2};
  return resolved(rules.surfaces[index_of(surface)], kUsual[index_of(surface)]);
}

}  // namespace spar
