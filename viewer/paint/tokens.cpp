// What keeps a crowd readable: small bodies in their teams' colours, few names, and damage added up.
#include <map>

#include "paint/painters.hpp"

namespace spar::viewer {
namespace {

constexpr Look kTokens{.has_tokens = true};

// Two parts of the first to one of the second.
std::uint32_t tinted(std::uint32_t rgb, std::uint32_t tint) {
  std::uint32_t mixed = 0;
  for (const unsigned shift : {0U, 8U, 16U})
    mixed |= (2 * (rgb >> shift & 0xffU) + (tint >> shift & 0xffU)) / 3 << shift;
  return mixed;
}

}  // namespace

std::uint32_t colour_of_team(TeamId team) {
  constexpr std::array<std::uint32_t, 4> kFactions{0xe0a030, 0x30b8b0, 0xb05cd8, 0xe070a8};
  if (team.raw > 1) return kFactions[static_cast<std::size_t>(team.raw) % kFactions.size()];
  return team == kHomeTeam ? 0x3b82f6 : 0xd8453c;
}

std::uint32_t colour_of_actor(const Stage& stage, const Actor& actor, bool tells_kits_apart) {
  constexpr std::array<std::uint32_t, 5> kTints{0xffffff, 0xffff00, 0xff2020, 0xff40ff, 0x200000};
  if (const Colour own = stage.kit_of(actor).style.colour; own != Colour{}) return own.rgba >> 8U;
  if (actor.team.raw == 1 && !actor.hostile) return 0x4fae62;
  const std::uint32_t of_team = colour_of_team(actor.team);
  if (actor.name == stage.cast[kPlayer].name) return of_team;
  if (actor.team == kHomeTeam) return 0x6fb1f0;
  if (!tells_kits_apart) return of_team;
  const auto first_of_kit = std::ranges::find(stage.archetypes, stage.archetype_of(actor).kit, &Archetype::kit);
  return tinted(of_team, kTints[static_cast<std::size_t>(first_of_kit - stage.archetypes.begin()) % kTints.size()]);
}

Frame frame_of_body(const Canvas& world, const Actor& actor, const Look& look) {
  if (!look.has_tokens) return Frame::around(Point{actor.pos} - Point{0, 11}, {22, 34});
  const Point box = actor.box;
  return Frame::around(actor.pos, {std::max(box.x, 5 / world.scale), std::max(box.y, 5 / world.scale)});
}

void paint_token(const Canvas& world, const Moment& moment, ActorId id) {
  const Actor& actor = moment.state.actors[id];
  const Frame body = frame_of_body(world, actor, kTokens);
  const std::uint32_t colour = colour_of_actor(moment.stage, actor, true);
  const float dot = 1 / world.scale;
  if (!actor.stands()) {
    world.fill(Frame::around(actor.pos, {3 * dot, 3 * dot}), ink_of(colour, 0.35F));
    return;
  }
  const float rounding = actor.owner ? body.size.y / 2 : 0;
  world.fill(body, ink_of(id == kPlayer ? 0xffffff : 0x0b0c12), rounding);
  world.fill(body.grown(-dot), ink_of(colour, actor.has_body() ? 1 : 0.4F), rounding);
  if (actor.action.telegraph_ends != kNever) world.outline(body, ink_of(0xffb040), dot);
  if (actor.is_stunned()) world.fill(Frame::around(actor.pos, {3 * dot, 3 * dot}), ink_of(0xffe14a));
  if (actor.hp == actor.max_hp) return;
  const Frame bar{body.corner - Point{0, 3 * dot}, {body.size.x, 2 * dot}};
  world.fill(bar, ink_of(0x0b0c12));
  world.fill({bar.corner, {bar.size.x * static_cast<float>(actor.hp) / static_cast<float>(actor.max_hp), bar.size.y}},
             ink_of(0x6bdc8a));
}

void add_names(const Canvas& world, const Moment& moment, const std::vector<Crew>& crews, const Look& look,
               Labels& labels) {
  constexpr std::int32_t kMostNamedInACrew = 3;
  const auto name = [&](ActorId id) {
    const Actor& actor = moment.state.actors[id];
    labels.add(frame_of_body(world, actor, look), moment.stage.shown(actor.name),
               ink_of(id == look.selected ? 0xffd24a : 0xc8ccd8));
  };
  if (moment.state.actors.holds(look.selected)) name(look.selected);
  for (const Crew& crew : crews) {
    const bool names_all = standing_among(moment.state, crew.members) <= kMostNamedInACrew;
    for (const ActorId id : crew.members) {
      if (!moment.state.actors.holds(id) || id == look.selected) continue;
      const Actor& actor = moment.state.actors[id];
      const bool needs_none = id == kPlayer && moment.stage.archetype_of(actor).label.empty();
      if (look.has_tokens ? !actor.stands() : needs_none || (actor.hidden && actor.owner)) continue;
      name(id);
      if (!names_all || actor.owner) break;
    }
  }
}

void add_tolls(const Canvas& world, const Moment& moment, Labels& labels) {
  constexpr std::size_t kMostTolls = 6;
  std::map<std::int32_t, Health> harm;
  for (const Event& event : events_between(moment.events, moment.state.time - 499_ms, moment.state.time)) {
    if (event.kind == EventKind::hit || event.kind == EventKind::damaged)
      harm[whose_health_changed(event).raw] += event.amount;
  }
  std::vector<std::pair<Health, std::int32_t>> largest;
  for (const auto& [id, amount] : harm) {
    if (amount > 0) largest.emplace_back(-amount, id);
  }
  std::ranges::sort(largest);
  for (const auto& [loss, id] : std::span{largest}.first(std::min(largest.size(), kMostTolls))) {
    const Actor& actor = moment.state.actors[{id}];
    const Health point = HealthScale{moment.stage.rules.decimals}.point();
    const Health shown = -loss >= 10 * point ? rounded_quotient(loss, point) * point : loss;
    labels.add(frame_of_body(world, actor, kTokens), decimal_text(shown, moment.stage.rules.decimals),
               ink_of(actor.team == kHomeTeam ? 0xff8a8a : 0xffe14a), 15, true);
  }
}

}  // namespace spar::viewer
