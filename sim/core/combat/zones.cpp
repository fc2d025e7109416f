#include "core/combat/zones.hpp"

#include "core/combat/effects.hpp"
#include "core/combat/selectors.hpp"
#include "core/combat/things.hpp"
#include "core/combat/triggers.hpp"

namespace spar {
namespace {

// True if it found anyone.
bool affect_those_in(Fight& fight, Zone& zone) {
  const ZoneRules& rules = fight.stage.rules.zones[zone.rules];
  Cause cause = cause_of(fight, zone);
  const Selected selected{fight, rules.to, cause, nullptr, zone.thing.radius};
  cause.hit.targets = selected.count();
  for (std::int32_t place = 0; place < selected.count(); ++place) {
    cause.target = selected.at(place);
    for (const Effect& effect : rules.effects) {
      count_consequence(fight, effect.where);
      if (place == 0 || effect.to.whom == Whom::target) resolve_effect(fight, effect, cause);
    }
  }
  return selected.count() > 0;
}

void signal_arrivals(Fight& fight, Zone& zone) {
  Cause cause = cause_of(fight, zone);
  const Selected selected{fight, fight.stage.rules.zones[zone.rules].to, cause, nullptr, zone.thing.radius};
  const std::vector<ActorId> before = std::exchange(zone.thing.touched, {});
  for (std::int32_t place = 0; place < selected.count(); ++place) {
    cause.target = zone.thing.touched.emplace_back(selected.at(place));
    if (std::ranges::count(before, cause.target) == 0) raise_own(fight, SignalKind::touch, cause);
  }
}

}  // namespace

SPAR_COLD void tick_zones(Fight& fight) {
  for (Zone& zone : fight.state.zones) {
    if (zone.ticks <= fight.now()) {
      zone.ticks += zone.every;
      if (affect_those_in(fight, zone) && fight.stage.rules.zones[zone.rules].once) end_thing(fight, zone.thing);
    }
    if (zone.thing.ends > fight.now() || zone.thing.is_over) continue;
    raise_own(fight, SignalKind::expire, cause_of(fight, zone));
    end_thing(fight, zone.thing);
  }
}

SPAR_COLD bool watch_zones(Fight& fight) {
  bool any_waits = false;
  for (Zone& zone : fight.state.zones) {
    const ZoneRules& rules = fight.stage.rules.zones[zone.rules];
    const bool is_sprung = rules.once && zone.every == 0_ms;
    const bool hears_arrivals = std::ranges::count(rules.triggers, SignalKind::touch, &Trigger::event) > 0;
    if (zone.thing.is_over || (!is_sprung && !hears_arrivals)) continue;
    any_waits = true;
    if (zone.thing.began == fight.now()) continue;
    if (hears_arrivals) signal_arrivals(fight, zone);
    if (is_sprung && affect_those_in(fight, zone)) end_thing(fight, zone.thing);
  }
  return any_waits;
}

}  // namespace spar
