// Codecs for a number that may be a formula, and for a condition.
#pragma once

#include "load/composites.hpp"
#include "load/declared.hpp"

namespace spar {

// What a formula can refer to. One that is kept up to date, such as a stat's, has no target, no hit and no dice.
enum class Scope : std::uint8_t { moment, standing };

// So that an error in the middle of a fight names this place.
Where where_of(const Place& place);

// Whether text that is no plain value was meant as a formula.
bool looks_like_formula(std::string_view text);
Shared<Expression> read_formula(std::string_view text, const Place& place, const Declared& declared, Scope scope);

struct FormulaCodec {
  const Declared& declared;
  Scope scope = Scope::moment;

  template <const auto& Limits>
  void read_text(std::string_view text, const Place& place, Formula<Limits>& formula) const {
    formula = {};
    try {
      if constexpr (std::is_same_v<Formula<Limits>, Amount>) {
        formula.fixed = checked_amount(text, declared.decimals);
      } else {
        within_limits(Limits).read_text(text, formula.fixed);
      }
    } catch (const BadValue&) {
      if (!looks_like_formula(text)) throw;
      formula.expression = read_formula(text, place, declared, scope);
    }
  }

  template <const auto& Limits>
  void read(const Node& node, Formula<Limits>& formula, Problems& /*problems*/) const {
    read_text(scalar_text(node), node.place, formula);
  }

  template <const auto& Limits>
  [[nodiscard]] static std::string spelt(const Formula<Limits>& formula) {
    return formula.expression ? formula.expression->text : within_limits(Limits).describe(formula.fixed).value;
  }

  template <const auto& Limits>
  [[nodiscard]] Description describe(const Formula<Limits>& formula) const {
    return {.shape = Shape::formula, .value = yaml_scalar(spelt(formula))};
  }
};

// `10`, `8..12`, or formulas for either end.
struct DamageCodec {
  const Declared& declared;

  void read(const Node& node, Damage& damage, Problems& problems) const;
  static Description describe(const Damage& damage);
};

struct ConditionCodec {
  const Declared& declared;
  Division division = Division::exact;

  void read(const Node& node, Shared<Expression>& condition, Problems& problems) const;
  static Description describe(const Shared<Expression>& condition);
};

// A map from stats to formulas. `none` removes an inherited entry.
struct StatFormulasCodec {
  const Declared& declared;
  Scope scope = Scope::standing;

  void read(const Node& node, std::vector<StatFormula>& formulas, Problems& problems) const;
  [[nodiscard]] Description describe(const std::vector<StatFormula>& formulas) const;
};

// A map from passives to their stacks, laid over what the list already has. 0 is none.
struct PassivesCodec {
  const Declared& declared;

  void read(const Node& node, std::vector<PassiveStacks>& passives, Problems& problems) const;
  [[nodiscard]] Description describe(const std::vector<PassiveStacks>& passives) const;
};

template <const auto& Limits>
AnyNumber as_any_number(const Formula<Limits>& formula) {
  return {to_number(formula.fixed), formula.expression};
}

}  // namespace spar
