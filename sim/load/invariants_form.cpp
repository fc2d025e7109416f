#include "load/invariants_form.hpp"

#include "load/composites.hpp"

namespace spar {

void fill_invariants(Form& form, Scenario& scenario, const Declared& declared, const Document& document) {
  const auto read = [&](const Node& node, std::vector<Invariant>& invariants, Problems& problems) {
    require_map(node);
    for (const Entry& entry : node.entries) {
      const auto condition = custom(Shape::text, [&](const Node& given, Invariant& invariant, Problems& /*problems*/) {
        invariant = {entry.key, parse_expression(scalar_text(given), declared.vocabulary()), given.text,
                     given.place.line};
        if (document.inherits(given.place)) invariant.file.name = given.place.source->name;
      });
      read_value(*entry.value, entry.key, invariants.emplace_back(), condition, problems);
    }
  };
  form.field("invariants", scenario.invariants, custom(Shape::anything, read),
             "Conditions that must always hold, by name");
}

}  // namespace spar
