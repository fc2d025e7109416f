#include "load/testing_form.hpp"

#include "hud/element_kinds.hpp"
#include "load/composites.hpp"

namespace spar {
namespace {

void read_kept_part(const Node& node, std::string& part, Problems& /*problems*/) {
  part = scalar_text(node).substr(node.text.starts_with("hud.") ? 4 : 0);
  std::vector<std::string> known{"events", "viewport"};
  if (std::ranges::count(known, part) > 0 || std::ranges::count(kElementKinds, split(part, '.').front()) > 0) return;
  known.insert(known.end(), kElementKinds.begin(), kElementKinds.end());
  throw unknown_name("HUD element", part, known);
}

void fill_golden_scope(Form& form, GoldenScope& scope) { fill_only(form, scope.only); }

struct GoldenScopeCodec {
  static void read(const Node& node, GoldenScope& scope, Problems& problems) {
    scope.is_none = ascii_lower(node.text) == "none";
    if (scope.is_none) return;
    if (!node.is_map())
      throw BadValue("expected `none`, or what to keep", "for example: golden: {only: [hearts, events]}");
    record(fill_golden_scope).read(node, scope, problems);
  }

  static Description describe(const GoldenScope& scope) {
    Description description = record(fill_golden_scope).describe(scope);
    description.or_text = true;
    return description;
  }
};

// `none` and `false` take back one that a case would otherwise have.
void fill_reason(Form& form, std::string_view key, std::string& reason, std::string_view doc) {
  if (form.field(key, reason, kPlain, doc) && trimmed(reason).empty())
    form.reject(key, ticked(key) + " needs a reason");
  if (const std::string word = ascii_lower(reason); word == "none" || word == "false" || word == "no") reason.clear();
}

}  // namespace

void fill_only(Form& form, std::vector<std::string>& only) {
  const Node* const given = form.value_of("only");
  form.field("only", only, list_of("element", custom(Shape::text, read_kept_part)),
             "The HUD elements to keep, each with all that is in it, and `events`");
  if (given != nullptr && given->items.empty() && !given->is_scalar() && !given->is_map())
    form.reject("only", "`only` keeps nothing", "for no golden at all, write `golden: none`");
}

void fill_testing(Form& form, Scenario& scenario) {
  form.field("golden", scenario.golden, GoldenScopeCodec{}, "What its golden keeps; with none, it has no golden");
  fill_reason(form, "skip", scenario.skip, "Why `spar test` does not play it");
  fill_reason(form, "known_failure", scenario.known_failure, "Why it fails for now; it then fails if it passes");
  const auto snapshot = std::ranges::find(scenario.script, Verb::snapshot, &Step::verb);
  if (scenario.golden.is_none && snapshot != scenario.script.end() && !snapshot->name.empty())
    form.reject("golden", "with no golden, nothing would check the snapshot " + ticked(snapshot->name));
}

}  // namespace spar
