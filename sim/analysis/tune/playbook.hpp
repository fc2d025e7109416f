// A policy in the words that a person would write, so that a search can edit it and give it back.
#pragma once

#include <string>
#include <vector>

#include "core/model/stage.hpp"

namespace spar {

struct PlaybookEntry {
  std::string use;
  std::string when;  // This and the next two are empty if they are left out.
  std::string target;
  std::string hold;
  bool wait = false;

  bool operator==(const PlaybookEntry&) const = default;
};

struct Playbook {
  std::vector<std::string> skill;  // Reaction, fumble and dodge, as lines of YAML. No choice changes those.
  std::string spacing;             // Likewise empty, and `target: none` is the nearest foe.
  std::string heal_below;
  std::string target;
  std::vector<PlaybookEntry> priorities;

  bool operator==(const Playbook&) const = default;

  // As YAML, a block. Laid over the policy that it was read from, it leaves nothing of that.
  [[nodiscard]] std::vector<std::string> lines() const;
  // The same on one line, as `--set` takes it.
  [[nodiscard]] std::string flow_text() const;
};

// Without a policy, it tries its kit's abilities in order, and makes no mistakes.
Playbook playbook_of(const Stage& stage, const Archetype& archetype);

// An actor who is there from the start, by its path: `player` or `npcs.ID`. Null if there is none.
const Archetype* archetype_at(const Stage& stage, std::string_view seat);

}  // namespace spar
