#include "load/cast_forms.hpp"

#include <unordered_set>

#include "load/formula_codec.hpp"
#include "load/kit_forms.hpp"
#include "load/linking.hpp"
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
      fill_policy(form, policy, *set.declared);
    });
  }

  void read(const Node& node, std::optional<PolicyDraft>& policy, Problems& problems) const {
    PolicyDraft draft;
    if (node.is_scalar()) {
      const PolicyId id = one_of("policy", set.policies).or_none().find(node.text);
      policy.reset();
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
    const KnockoutRules& knockout = set_.rules.knockout;
    fill_actor(form, player, "player");
    form.field("character", stage_.character, one_of("character", set_.rules.characters).or_none(),
               "Whose headshot the avatar shows");
    player.archetype.team = kHomeTeam;
    player.archetype.controller = Controller::script;
    player.archetype.when_down = {knockout.can_attack, knockout.is_attacked, knockout.can_heal};
  }

  // Returns its archetype, if the form is being read.
  ArchetypeId fill_npc(Form& form, ActorDraft& npc) {
    Archetype& archetype = npc.archetype;
    const Vec corner = fill_actor(form, npc, "npc");
    const Kit& kit = set_.rules.kits[archetype.kit];
    const auto team = custom(Shape::text, [this](const Node& node, TeamId& id, Problems& /*problems*/) {
      id = cast_.team(scalar_text(node));
    });
    bool is_passive = kit.is_passive && !npc.policy;
    std::int32_t count = 1;
    std::string leader;
    form.field("team", archetype.team, team,
               "`player` makes it an ally; any other name, a faction that fights the rest");
    archetype.hostile = archetype.team.raw > 1;
    form.field("hostile", archetype.hostile, kPlain, "Whether it starts hostile");
    form.field("passive", is_passive, kPlain, "It never moves or attacks, and is a target even while friendly");
    form.field("aggro", archetype.aggro, distance(), "Its own aggro distance");
    if (form.field("count", count, whole(0, 1'000'000'000), "Makes it a group, with the ids ID_1, ID_2 and so on"))
      npc.count = count;
    form.field("spread", npc.spread, distance_between({}, pixels(1000)), "The distance between a group's members");
    form.field("hidden", archetype.hidden, kPlain, "It is not there until a `reveal` step");
    form.field("personal_space", archetype.keeps_space, kPlain, "It backs away from the player");
    form.field("protection", archetype.protection, kChoice,
               "full, or confirm before the first hit; it counts if `behaviour.protects` is on");
    form.field("patrol", archetype.patrol, PatrolCodec{stage_, corner, kit.box},
               "A list of waypoints, or {waypoints, order, dwell, speed}");
    form.field("follow", leader, kPlain, "With no foe to fight, it keeps near this actor");
    if (!form.is_reading()) return {};
    if (is_passive && npc.policy) form.reject("policy", "a passive NPC cannot have a policy");
    if (archetype.hostile && archetype.team == kHomeTeam) form.reject("hostile", "an ally cannot be hostile");
    if (const PolicyId usual = set_.policies.find(kit.policy); usual && !is_passive && !form.has("policy")) {
      npc.policy = set_.policies[usual];
      npc.policy->place = form.place();
    }
    archetype.controller = is_passive ? Controller::passive : Controller::behaviour;
    const ArchetypeId id = cast_.add_archetype(npc);
    if (form.has("follow")) followers_.emplace_back(id, form.value_of("follow"));
    return id;
  }

  void fill_wave(Form& form) {
    std::vector<ActorDraft> npcs;
    std::vector<ArchetypeId> archetypes;
    Wave wave{.where = where_of(form.place())};
    std::int32_t repeat = 1;
    form.field("npcs", npcs,
               named("actor", kMostActors,
                     [&](Form& inner, ActorDraft& npc) {
                       archetypes.push_back(fill_npc(inner, npc));
                       if (!inner.is_reading()) return;
                       Archetype& archetype = stage_.archetypes[archetypes.back()];
                       if (!inner.has("hostile"))
                         archetype.hostile = archetype.team != kHomeTeam && archetype.controller != Controller::passive;
                       if (archetype.hidden) inner.reject("hidden", "an NPC of a wave cannot be hidden");
                     }),
               "As in `npcs`, but hostile unless they say otherwise");
    form.field("after", wave.after, duration(), "How long after the floor is cleared it comes");
    form.field("at", wave.at, duration_up_to(kLongestRun), "Or when it comes, whoever still stands");
    form.field("repeat", repeat, whole(0, kMostActors), "How many times it comes in all");
    if (!form.has("npcs") && !form.has_unknown_keys()) form.reject("", "a wave needs `npcs`");
    if (archetypes.size() != npcs.size()) return;
    blaming(form, "npcs", [&] {
      for (; repeat > 0; --repeat, wave.at = wave.at != kNever && wave.after > 0_ms
                                                 ? std::min(wave.at + wave.after, kLongestRun * 2)
                                                 : kNever) {
        if (stage_.waves.size() >= kMostActors) throw BadValue("over the limit of 10,000 waves");
        Wave& added = stage_.waves.emplace_back(wave);
        for (std::size_t index = 0; index < npcs.size(); ++index)
          cast_.add_to_wave(npcs[index], archetypes[index], added);
      }
    });
  }

  // An NPC may follow one who comes later in the file.
  void find_leaders(Problems& problems) const {
    for (const auto& [follower, written] : followers_) {
      const ActorId leader = cast_.find(written->text).value_or(Aim{}).actor;
      stage_.archetypes[follower].follows = leader;
      if (cast_.find_newcomer(written->text)) {
        problems.add(written->place, "only an actor who is there from the start can be followed");
        continue;
      }
      if (!leader)
        report_bad_value(written->place, "follow", unknown_name("actor", written->text, cast_.actor_names()), problems);
    }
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
    Archetype& spec = actor.archetype;
    const FormulaCodec formula{*set_.declared, Scope::standing};
    KitId kit_id = rules.kits.find(default_kit);
    form.field("kit", kit_id, one_of("kit", rules.kits), "One of the rule set's kits");
    const Kit& kit = rules.kits[kit_id];
    spec = archetype_from(rules, kit_id);
    const auto starting_health =
        custom(Shape::quantity, [&](const Node& node, Shared<Number>& hp, Problems& /*problems*/) {
          hp = Shared{checked_amount(scalar_text(node), rules.decimals)};
        });

    form.field("label", spec.label, kPlain, "The name that the viewer shows, if not its id");
    const Vec corner = fill_position(form, actor.pos, stage_.plan);
    form.field("facing", spec.facing, kChoice, "One of eight directions");
    if (Amount most; form.field("max_hp", most, formula, "Its own maximum health")) {
      spec.bases[kMaxHp] = as_any_number(most);
      reject_no_health(form, "max_hp", spec.bases[kMaxHp]);
    }
    form.field("hp", spec.hp, starting_health, "Starting health; more than the maximum raises the maximum");
    if (Formula<kSpeeds> own; form.field("speed", own, formula, "Its own speed, in px/s"))
      spec.bases[kSpeed] = as_any_number(own);
    std::vector<StatFormula> stats;
    form.field("stats", stats, StatFormulasCodec{*set_.declared}, "Its own bases, in place of its kit's");
    for (const StatFormula& each : stats) spec.bases[each.stat] = each.value;
    form.field("passives", spec.passives, PassivesCodec{*set_.declared},
               "Stacks of each, in place of its kit's; 0 is none");
    Damage damage = kit.abilities.empty() ? Damage{} : rules.abilities[kit.abilities.front()].damage;
    if (form.field("damage", damage, DamageCodec{*set_.declared}, "Its own damage, for its kit's first ability"))
      spec.damage = Shared{damage};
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
  std::vector<std::pair<ArchetypeId, const Node*>> followers_;
};

}  // namespace

void fill_cast(Form& form, Stage& stage, Cast& cast, const RuleSet& rule_set, Problems& problems) {
  CastForms forms{stage, cast, rule_set};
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
  const ArchetypeId players = cast.add_archetype(player);
  blaming(form, "player", [&] { cast.add_actors(player, players); });
  // Steps are checked against the player's kit, so there must be one even if it could not be placed.
  if (stage.cast.empty()) stage.cast.add({{players}});

  std::vector<ActorDraft> npcs;
  const auto fill_npc = [&](Form& inner, ActorDraft& npc) {
    const ArchetypeId archetype = forms.fill_npc(inner, npc);
    blaming(inner, inner.has("count") ? "count" : "pos", [&] { cast.add_actors(npc, archetype); });
  };
  form.field("npcs", npcs, named("actor", kMostActors, fill_npc), "NPCs, by id");
  std::vector<Wave> waves;
  form.field("waves", waves, list_of("wave", record([&](Form& inner, Wave& /*wave*/) { forms.fill_wave(inner); })),
             "NPCs who come later, in turn");
  forms.find_leaders(problems);
  blaming(form, "npcs", [&] { cast.add_drops(); });
  if (problems.count() > 0) return;
  cast.add_summons();
  stage.stat_order = order_stats(stage.rules, stage.archetypes);
}

}  // namespace spar
