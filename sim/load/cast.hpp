// Turns the actors and objects that a scenario lists into a Stage, and finds them again by name.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "core/adventure/interaction.hpp"
#include "load/rule_set.hpp"

namespace spar {

constexpr std::int32_t kMostActors = 10'000;

struct ActorDraft {
  std::string name;
  ActorSpec spec;
  std::optional<Range<std::int32_t>> damage;
  std::optional<PolicyDraft> policy;
  std::optional<std::int32_t> count;
  Length spread = pixels(40);
};

// The `add` functions throw BadValue.
class Cast {
 public:
  // Lines count in `file`.
  Cast(Stage& stage, SourcePtr file, Problems& problems);

  void add_actors(const ActorDraft& draft);
  void add_object(ObjectSpec object);

  // Adds an object for each item that an NPC can drop. A second one of an id is called `id_2`.
  void add_drops();

  void claim_name(const std::string& name, Aim aim);

  // Defines the item if nothing has yet.
  ItemId item(const std::string& name);

  // `player`, an NPC or an object.
  [[nodiscard]] std::optional<Aim> find(const std::string& name) const;
  [[nodiscard]] ActorId npc(const std::string& name) const;  // Throws BadValue.
  [[nodiscard]] std::vector<std::string> actor_names() const;
  [[nodiscard]] std::vector<std::string> object_names() const;

  [[nodiscard]] const Stage& stage() const { return stage_; }

 private:
  void add_actor(const ActorDraft& draft, ActorSpec spec);
  void add_slots(const ActorDraft& draft, ActorSpec& spec);
  Policy bind_policy(const PolicyDraft& draft, ActorId id);

  Stage& stage_;
  SourcePtr file_;
  Problems& problems_;
  std::unordered_map<std::string, Aim> names_;
  std::unordered_map<std::string, ItemId> items_;
  Doors closed_doors_;
  std::int32_t priorities_ = 0;
};

}  // namespace spar
