#include "load/cast_forms.hpp"

#include <unordered_set>

#include "load/composites.hpp"
#include "load/patrol_form.hpp"
#include "load/plan_forms.hpp"

namespace spar {
namespace {

// A named policy, or one written out, which can start from a named one with `extends`.
struct PolicyCodec {
  const RuleSet& set;

  [[nodiscard]] auto fields() const {
    return record([this](Form& form, PolicyDraft& policy) {
      PolicyId base;
      if (form.field("extends", base, one_of("policy", set.policies), "A named policy to start from"))
        policy = set.policies[base];
      fill_policy(form, policy, set.rules);
    });
  }

  void read(const Node& node, std::optional<PolicyDraft>& policy, Problems& problems) const {
    PolicyDraft draft;
    if (node.is_scalar()) {
      const PolicyId id = one_of("policy", set.policies).or_none().find(node.text);
      if (!id) return;
      draft = set.policies[id];
    } else {
      fields().read(node, draft, problems);
    }
    draft.place = node.place;
    policy = std::move(draft);
  }

  [[nodiscard]] Description describe(const std::optional<PolicyDraft>& /*policy*/) const {
    Description description = fields().describe(PolicyDraft{});
    description.or_text = true;
    return description;
  }
};

class CastForms {
 public:
  CastForms(Stage& stage, Cast& cast, const RuleSet& set) : stage_(stage), cast_(cast), set_(set) {}

  void fill_player(Form& form, ActorDraft& player) const {
    fill_actor(form, player, "player");
    form.field("character", stage_.character, one_of("character", set_.rules.characters).or_none(),
               "Whose headshot the avatar shows");
    player.spec.controller = player.policy ? Controller::policy : Controller::script;
  }

  void fill_npc(Form& form, ActorDraft& npc) const {
    ActorSpec& spec = npc.spec;
    const Vec corner = fill_actor(form, npc, "npc");
    spec.aggro = set_.rules.behaviour.aggro;
    bool is_passive = false;
    std::int32_t count = 1;
    form.field("hostile", spec.hostile, kPlain, "Whether it starts hostile");
    form.field("passive", is_passive, kPlain, "It never moves or attacks, and is a target even while friendly");
    form.field("aggro", spec.aggro, distance(), "Its own aggro distance");
    if (form.field("count", count, whole(0, 1'000'000'000), "Makes it a group, with the ids ID_1, ID_2 and so on"))
      npc.count = count;
    form.field("spread", npc.spread, distance_between({}, pixels(1000)), "The distance between a group's members");
    form.field("hidden", spec.hidden, kPlain, "It is not there until a `reveal` step");
    form.field("personal_space", spec.keeps_space, kPlain, "It backs away from the player");
    form.field("protection", spec.protection, kChoice,
               "full, or confirm before the first hit; it counts if `behaviour.protects` is on");
    form.field("patrol", spec.patrol, PatrolCodec{stage_, corner, spec.box},
               "A list of waypoints, or {waypoints, order, dwell, speed}");
    if (is_passive && npc.policy) form.reject("policy", "a passive NPC cannot have a policy");
    const Controller active = npc.policy ? Controller::policy : Controller::behaviour;
    spec.controller = is_passive ? Controller::passive : active;
    blaming(form, form.has("count") ? "count" : "pos", [&] { cast_.add_actors(npc); });
  }

  void fill_object(Form& form, ObjectSpec& object) const {
    form.field("kind", object.kind, kChoice,
               "A prop is examined, a chair kicked and an item picked up; furniture is solid");
    fill_position(form, object.pos, stage_.plan);
    form.field("box", object.box, box_size(), "Width and height, in px");
    const bool names_item =
        form.field("item", object.item, ItemCodec{cast_}, "What picking it up gives, if not its own id");
    if (names_item && !form.has("kind")) object.kind = ObjectKind::item;
    if (names_item && object.kind != ObjectKind::item)
      form.reject("item", "only an object of kind `item` can be picked up");
    blaming(form, "", [&] {
      if (object.kind == ObjectKind::item && !names_item) object.item = cast_.item(object.name);
      cast_.add_object(object);
    });
  }

 private:
  // Returns the corner that its positions count from.
  // NOLINTNEXTLINE(modernize-use-nodiscard): only a patrol needs it.
  Vec fill_actor(Form& form, ActorDraft& actor, std::string_view default_kit) const {
    const Rules& rules = set_.rules;
    ActorSpec& spec = actor.spec;
    spec.kit = rules.kits.find(default_kit);
    form.field("kit", spec.kit, one_of("kit", rules.kits), "One of the rule set's kits");
    const Kit& kit = rules.kits[spec.kit];
    spec.box = kit.box;
    spec.speed = kit.speed;
    spec.max_hp = kit.hp;
    spec.mode = kit.modes.empty() ? ModeId{} : kit.modes.front();

    form.field("label", spec.label, kPlain, "The name that the viewer shows, if not its id");
    const Vec corner = fill_position(form, spec.pos, stage_.plan);
    form.field("facing", spec.facing, kChoice, "One of eight directions");
    form.field("max_hp", spec.max_hp, whole(1, health_points().high), "Its own maximum health");
    spec.hp = spec.max_hp;
    form.field("hp", spec.hp, health_points(), "Starting health; more than the maximum raises the maximum");
    spec.max_hp = std::max(spec.max_hp, spec.hp);
    form.field("speed", spec.speed, speed(), "Its own speed, in px/s");
    Range<std::int32_t> damage;
    if (form.field("damage", damage, RangeCodec{health_points()}, "Its own damage, for its kit's first ability"))
      actor.damage = damage;
    if (form.field("mode", spec.mode, one_of("mode", rules.modes), "The starting mode") &&
        std::ranges::find(kit.modes, spec.mode) == kit.modes.end()) {
      form.reject("mode", "the kit " + ticked(kit.name) + " has no such mode");
    }
    form.field("items", spec.items, list_of("item", ItemCodec{cast_}), "What it carries; a repeated id counts once");
    std::unordered_set<std::int32_t> seen;
    std::erase_if(spec.items, [&](ItemId item) { return !seen.insert(item.raw).second; });
    form.field("policy", actor.policy, PolicyCodec{set_}, "Plays it: a named policy, or one written out");
    return corner;
  }

  Stage& stage_;
  Cast& cast_;
  const RuleSet& set_;
};

}  // namespace

void fill_cast(Form& form, Stage& stage, Cast& cast, const RuleSet& rule_set) {
  const CastForms forms{stage, cast, rule_set};
  // Furniture comes first, so that nobody can be put inside it.
  std::vector<ObjectSpec> objects;
  form.field("objects", objects,
             named("object", 100'000, [&](Form& inner, ObjectSpec& object) { forms.fill_object(inner, object); }),
             "Things on the floor, by id");

  const auto player_codec = record([&](Form& inner, ActorDraft& draft) { forms.fill_player(inner, draft); });
  ActorDraft player{.name = "player"};
  if (!form.field("player", player, player_codec, "The player")) {
    Problems none;
    player_codec.read(Node{}, player, none);
  }
  blaming(form, "player", [&] { cast.add_actors(player); });
  // Steps are checked against the player's kit, so there must be one even if it could not be placed.
  if (stage.actors.empty()) stage.actors.add({.name = player.name, .kit = player.spec.kit});

  std::vector<ActorDraft> npcs;
  form.field("npcs", npcs,
             named("actor", kMostActors, [&](Form& inner, ActorDraft& npc) { forms.fill_npc(inner, npc); }),
             "NPCs, by id");
  blaming(form, "npcs", [&] { cast.add_drops(); });
}

}  // namespace spar
