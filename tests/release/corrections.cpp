#include "release/corrections.hpp"

#include "core/clock/opening.hpp"
#include "play/playback.hpp"

namespace spar {
namespace {

struct Instant {
  const Fight& fight;
  const State& before;
  std::span<const Event> events;
  bool is_the_first_to_differ;

  [[nodiscard]] bool has(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind) > 0; }
  // Whether it holds of any actor, as it was and as it is.
  [[nodiscard]] bool anyone(const auto& test) const {
    return before.actors.ids().any([&](ActorId id) { return test(before.actors[id], fight.state.actors[id]); });
  }
  // Likewise of the ability of any press.
  [[nodiscard]] bool any_press(const auto& test) const {
    return std::ranges::any_of(events, [&](const Event& event) {
      return event.kind == EventKind::use && test(fight.stage.rules.abilities[{event.subject}]);
    });
  }
};

bool is_landing(const Event& event) {
  constexpr std::array kKinds{EventKind::hit,      EventKind::damaged,    EventKind::healed,  EventKind::shielded,
                              EventKind::buffed,   EventKind::buff_ended, EventKind::stunned, EventKind::invulnerable,
                              EventKind::hastened, EventKind::restored,   EventKind::blocked, EventKind::knockback};
  return std::ranges::count(kKinds, event.kind) > 0;
}

// What lands on one who falls leaves no event.
bool lands_together(const Instant& now) {
  const auto count = std::ranges::count_if(now.events, is_landing);
  const bool has_effect = now.has(EventKind::damaged) || now.has(EventKind::hit);
  return now.is_the_first_to_differ && (count > 1 || (has_effect && now.has(EventKind::knockout)));
}

// Which of them counts as its source shows only at a later tick.
bool shares_a_buff(const Instant& now) {
  return std::ranges::any_of(now.events, [&](const Event& first) {
    return first.kind == EventKind::buffed && std::ranges::count_if(now.events, [&](const Event& other) {
                                                return other.kind == first.kind && other.actor == first.actor &&
                                                       other.subject == first.subject;
                                              }) > 1;
  });
}

bool hits_one_who_is_out(const Instant& now) {
  return now.has(EventKind::hit) &&
         now.anyone([](const Actor& was, const Actor& is) { return was.ko && is.hp > 0 && is.hp < was.hp; });
}

bool loses_a_chance(const Instant& now) {
  return now.anyone([&](const Actor& was, const Actor& is) {
    const Policy& policy = now.fight.stage.archetype_of(is).policy;
    const auto tallies_in = [&](const State& state) {
      return std::span{state.ledger.priority_uses}.subspan(static_cast<std::size_t>(is.policy.first_tally),
                                                           policy.priorities.size());
    };
    // It took its chance, and no script pressed for it.
    if (was.uses != is.uses && !std::ranges::equal(tallies_in(now.before), tallies_in(now.fight.state))) return false;
    const auto charges = [](const Priority& entry) { return entry.hold > 0_ms; };
    return (policy.reaction.high > 0_ms || std::ranges::any_of(policy.priorities, charges)) &&
           was.policy.able_at < now.fight.now() && was.policy.able_at != is.policy.able_at;
  });
}

bool fumbles_an_effect(const Instant& now) {
  const bool has_fumbled = now.has(EventKind::fumbled) ||
                           now.anyone([](const Actor& /*was*/, const Actor& is) { return is.action.fumbled; });
  return has_fumbled && now.any_press([&](const Ability& ability) {
    return !ability.effects.empty() || ability.picks != Picking::same || now.fight.stage.rules.combos.window > 0_ms;
  });
}

bool dashes(const Instant& now) {
  const bool is_knocked_back = now.has(EventKind::knockback) || now.has(EventKind::placed);
  return (is_knocked_back && now.anyone([](const Actor& was, const Actor& /*is*/) { return was.lunge != Lunge{}; })) ||
         now.any_press([](const Ability& ability) {
           return std::ranges::count_if(ability.effects, [](const Effect& each) { return is_lunge(each.kind); }) > 1 ||
                  std::ranges::count(ability.effects, EffectKind::dash, &Effect::kind) > 0;
         });
}

bool picks_in_turn(const Instant& now) {
  return now.anyone([&](const Actor& /*was*/, const Actor& is) { return is.press.picked.size() > 1; });
}

bool chains_without_a_hit(const Instant& now) {
  return now.fight.stage.rules.combos.window > 0_ms &&
         now.any_press([](const Ability& ability) { return ability.area == Area::self; });
}

bool ends_a_stack(const Instant& now) {
  return now.has(EventKind::buff_ended) && now.anyone([](const Actor& was, const Actor& /*is*/) {
    return std::ranges::any_of(was.statuses, [](const Status& each) { return !each.is_lasting() && each.stacks > 1; });
  });
}

bool awaits_a_foe(const Instant& now) {
  return now.has(EventKind::revealed) && now.before.outcome == Outcome::undecided &&
         standing_foes_of(now.before, kHomeTeam) == 0;
}

bool is_held_up(const Instant& now) {
  return std::ranges::any_of(now.fight.state.walkers, [](const Walker& walker) {
    return walker.detour != Detour{} || walker.holdup.barred_at != kLongAgo;
  });
}

bool settles_for_a_shot(const Instant& now) {
  return now.anyone([&](const Actor& was, const Actor& is) {
    if (is.motion.gait != Gait::chasing || !is.motion.is_routed || was.motion.goal == is.motion.goal) return false;
    const Vec quarry = now.fight.state.actors[is.motion.quarry].pos;
    return is.motion.goal != quarry && !Terrain{now.fight.stage.plan, now.fight.state.doors, is.box}.blocks(quarry);
  });
}

struct Correction {
  const char* name;
  bool (*is_met)(const Instant& now);
};

constexpr auto kCorrections = std::to_array<Correction>({
    {"bodies move as the shipped game's do", [](const Instant& now) { return now.fight.has_frames; }},
    {"a policy pays for each chance", loses_a_chance},
    {"a stun stops everything", [](const Instant& now) { return now.has(EventKind::stunned); }},
    {"a fumble stops everything", fumbles_an_effect},
    {"a dash or a leap respects bodies", dashes},
    {"repeats take each foe in turn", picks_in_turn},
    {"an ability on its user counts in a combo", chains_without_a_hit},
    {"a buff's effects count for each stack", ends_a_stack},
    {"a reload restores all", [](const Instant& now) { return now.has(EventKind::reloaded); }},
    {"a foe is still to come", awaits_a_foe},
    {"a walker takes a detour", is_held_up},
    {"a policy goes to where it can hit", settles_for_a_shot},
    {"a blow does not move one who is out", hits_one_who_is_out},
    {"all lands together", lands_together},
    {"one buff from two at once", shares_a_buff},
});

}  // namespace

std::string correction_met_by(const Scenario& scenario, Millis time) {
  Events events;
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage), &events);
  for (bool is_over = false; !is_over;) {
    const Millis next = next_instant(fight, scenario.script);
    if (next > time) break;
    const State before = fight.state;
    events.clear();
    is_over = play_run(fight, scenario, next);
    for (const Correction& correction : kCorrections) {
      if (correction.is_met({fight, before, events, next == time})) return correction.name;
    }
  }
  return "";
}

}  // namespace spar
