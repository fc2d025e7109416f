#include "hud/readout.hpp"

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

Readout readout_of(const State& state, SlotId id) {
  const Slot& slot = state.slots[id];
  const Millis now = std::max(state.time, 0_ms);
  Readout readout{.charges = slot.charges_left(now)};
  if (readout.charges < slot.charges) {
    const Millis wait = slot.ready_at() + slot.period * readout.charges - now;
    readout.recharge = std::max(percentage(slot.period - wait, slot.period), 0);
    if (readout.charges == 0) readout.countdown = (wait.raw + 999) / 1000;
  }
  // Of several, it shows the last that the rules define.
  for (const Status& status : state.actors[kPlayer].statuses) {
    if (status.kind != StatusKind::buff || status.account != slot.account) continue;
    readout.duration = status.ends > now ? percentage(status.ends - now, status.ends - status.renewed) : 100;
  }
  return readout;
}

Style style_of(const Stage& stage, const Actor& user, const Style& own) {
  return resolved(own.over(stage.kit_of(user).style), user.team == kHomeTeam ? 0x00ccff : 0xff3030);
}

Style style_of(const Stage& stage, const Actor& user, const Ability& ability) {
  const HudRules& rules = stage.rules.hud;
  const Style of_stat = rules.style_from == StyleFrom::stat ? rules.stats[index_of(ability.scales_with)] : Style{};
  return style_of(stage, user, ability.style.over(of_stat));
}

Style style_of(const HudRules& rules, Surface surface) {
  constexpr std::uint32_t kCharcoal = 0x36363f;
  constexpr std::array<std::uint32_t, kNames<Surface>.size()> kUsual{0xd83a3a, kCharcoal, 0xffffff, kCharcoal,
                                                                     0x3d8bf2};
  return resolved(rules.surfaces[index_of(surface)], kUsual[index_of(surface)]);
}

}  // namespace spar
