// The forms of effects, of damage and of triggers.
#pragma once

#include "load/formula_codec.hpp"

namespace spar {

// What a list of effects belongs to, which decides whom they reach by default. A `recipient`'s are for someone who
// has been found already: by a projectile, a zone or a group.
enum class Host : std::uint8_t { ability, buff, trigger, recipient };

struct EffectsCodec {
  const Declared& declared;
  Host host;

  void read(const Node& node, std::vector<Effect>& effects, Problems& problems) const;
  [[nodiscard]] Description describe(const std::vector<Effect>& effects) const;
};

// The keys that go with `damage`, wherever that stands.
void fill_damage_options(Form& form, Damage& damage, const Declared& declared);

// The key `triggers`. `events` are those that can happen to this kind of bearer.
void fill_triggers(Form& form, Triggers& triggers, const Declared& declared, std::initializer_list<SignalKind> events);

}  // namespace spar
