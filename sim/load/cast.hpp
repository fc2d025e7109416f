// Turns the actors and objects that a scenario lists into a Stage, and finds them again by name.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "core/adventure/interaction.hpp"
#include "load/rule_set.hpp"

namespace spar {

struct ActorDraft {
  std::string name;
  Archetype archetype;
  Vec pos;
  std::optional<PolicyDraft> policy;
  std::optional<std::int32_t> count;
  Length spread = pixels(40);
};

// As its kit makes it, before any key of its own.
Archetype archetype_from(const Rules& rules, KitId id);

// The `add` functions throw BadValue.
class Cast {
 public:
  // Lines count in `file`.
  Cast(Stage& stage, const RuleSet& rule_set, SourcePtr file, Problems& problems);

  ArchetypeId add_archetype(const ActorDraft& draft);
  // To those who are there from the start.
  void add_actors(const ActorDraft& draft, ArchetypeId archetype);
  // Those of one id are numbered on from one wave to the next.
  void add_to_wave(const ActorDraft& draft, ArchetypeId archetype, Wave& wave);
  // An archetype for each kit that the rules can summon. It comes after all other actors, whose ids are taken.
  void add_summons();
  void add_object(ObjectSpec object);

  // Adds an object for each item that an NPC can drop. A second one of an id is called `id_2`.
  void add_drops();

  void claim_name(const std::string& name, Aim aim);
  // For a stage that is already whole.
  void claim_all_names();

  // These define the item or the team if nothing has yet.
  ItemId item(const std::string& name);
  TeamId team(const std::string& name);

  // `player`, an NPC or an object that is there from the start.
  [[nodiscard]] std::optional<Aim> find(const std::string& name) const;
  // Someone who comes with a wave, or could be summoned.
  [[nodiscard]] std::optional<ActorName> find_newcomer(const std::string& name) const;
  [[nodiscard]] ActorId npc(const std::string& name) const;  // Throws BadValue.
  [[nodiscard]] std::vector<std::string> actor_names() const;
  [[nodiscard]] std::vector<std::string> object_names() const;

  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] const Declared& declared() const { return *rule_set_.declared; }

 private:
  std::vector<Entrant> lay_out(const ActorDraft& draft, ArchetypeId archetype);
  Policy bind_policy(const PolicyDraft& draft, KitId id);

  Stage& stage_;
  const RuleSet& rule_set_;
  SourcePtr file_;
  Problems& problems_;
  std::unordered_map<std::string, Aim> names_;
  std::unordered_map<std::string, ActorName> newcomers_;
  std::unordered_map<std::string, std::int32_t> numbered_;  // How many of each id there are so far.
  std::unordered_map<std::string, ItemId> items_;
  std::int32_t actors_ = 0;
};

}  // namespace spar
