#include "roster/roster_loader.hpp"

#include "io/embedded.hpp"
#include "load/composites.hpp"
#include "load/file_kind.hpp"
#include "load/references.hpp"
#include "roster/bout.hpp"
#include "roster/roster_form.hpp"

namespace spar {
namespace {

constexpr auto kBuiltInRosters = std::to_array<EmbeddedFile>({
#include "rosters.inc"
});

// A roster's values, and the changes that it makes to its rules.
struct Layers {
  NodePtr tree;
  Overrides of_rules;
};

void apply_changes(const Overrides& changes, Layers& layers, Problems& problems) {
  static const std::vector<std::string> roster_keys = names_in(describe_roster_format().children);
  for (const Override& change : changes) {
    if (std::ranges::count(roster_keys, change.root_key()) == 0 && is_rule_set_key(change.root_key())) {
      layers.of_rules.push_back(change);
    } else {
      layers.tree = overridden(layers.tree, change, problems);
    }
  }
}

Document built_in_roster(std::string_view name) {
  return parse_document(name,
                        std::ranges::find(kBuiltInRosters, std::string{name} + ".yaml", &EmbeddedFile::path)->text);
}

Document roster_document(const Node& reference) {
  if (reference.is_map()) return {.root = std::make_shared<const Node>(reference)};
  if (reference.text == kDefaultRoster) return built_in_roster(kDefaultRoster);
  const fs::path path = path_from(reference);
  if (std::error_code ignored; reference.text.empty() || !fs::exists(path, ignored)) {
    throw InputError(
        {reference.place, "there is no roster file " + ticked(path.string()), "the built-in roster is `default`"});
  }
  Document document = read_document(path);
  if (const FileKind kind = kind_of(document);
      kind != FileKind::roster && !document.root->entries.empty() && document.root->find("extends") == nullptr) {
    throw file_error(path, "this is a " + noun_of(kind) + ", not a roster",
                     "a roster has the keys `roster` and `games`");
  }
  return document;
}

Layers resolve_layers(const Node& reference, int depth) {
  if (depth > kMostExtends) {
    throw InputError({reference.place, "`extends` makes a cycle, or goes over the limit of 16 levels"});
  }
  Document document = roster_document(reference);
  const Node& root = *document.root;
  const Entry* const extends = root.find("extends");
  Layers layers =
      extends != nullptr ? resolve_layers(*extends->value, depth + 1) : Layers{built_in_roster("base").root};
  layers.tree = merged(without_keys(*layers.tree, {"spar"}), without_keys(root, {"spar", "extends", "set"}));
  if (const Entry* const set = root.find("set"))
    apply_changes(overrides_in(*set->value, document.problems), layers, document.problems);
  document.problems.throw_if_any();
  return layers;
}

// What each game's scenario gets as its `rules`. A path would start from the wrong folder, so it is resolved.
NodePtr rules_node(const Node& tree, const LoadOptions& options, RuleLibrary& library) {
  const Entry* const entry = tree.find("rules");
  NodePtr node = entry != nullptr ? entry->value : scalar_node(kDefaultRules, tree.place);
  if (options.rules) node = scalar_node(*options.rules, argument_place("--rules", *options.rules));
  if (node->is_map()) return library.resolve_inline(*node, folder_of(*node))->tree;
  const auto resolved = library.resolve(node->text, folder_of(*node), node->place);
  return is_built_in_rules(node->text) ? node : resolved->tree;
}

// A scenario file may have rules for when it is run alone, but one that is written in place has no use for them.
void impose_rules(Roster& roster, const NodePtr& rules, bool are_rosters_own) {
  Problems problems;
  for (Game& game : roster.games) {
    const Entry* const own = game.scenario.root->find("rules");
    if (own != nullptr && are_rosters_own && game.is_in_place)
      problems.add(own->place, "the roster's `rules` apply to every game", "remove one of the two");
    game.scenario.root =
        overridden(without_keys(*game.scenario.root, {"rules"}), {"rules", rules->place, rules}, problems);
  }
  problems.throw_if_any();
}

// Every character in one game, and one character in every game, finds each fault once.
void try_seatings(const Roster& roster, RuleLibrary& library) {
  const ContenderId first{0};
  for (const GameId game : roster.games.ids()) {
    for (const ContenderId each : game.raw == 0 ? roster.contenders.ids() : IdRange<ContenderId>{0, 1})
      std::ignore = setup_of(roster, {game, each, roster.games[game].rival ? first : ContenderId{}}).build(library);
  }
}

}  // namespace

Roster load_roster(const Node& reference, const LoadOptions& options, RuleLibrary& library) {
  Problems problems;
  Layers layers = resolve_layers(reference, 0);
  apply_changes(options.overrides, layers, problems);
  Roster roster{.file = reference.text == kDefaultRoster ? "" : reference.text,
                .options = options,
                .rule_changes = layers.of_rules};
  read_value(*layers.tree, "roster", roster, record(fill_roster), problems);
  problems.throw_if_any();
  roster.seed = options.seed.value_or(roster.seed);
  if (options.rules || layers.tree->find("rules") != nullptr)
    impose_rules(roster, rules_node(*layers.tree, options, library), !options.rules);
  try_seatings(roster, library);
  return roster;
}

Roster load_roster(const std::optional<std::string>& file, const LoadOptions& options, RuleLibrary& library) {
  return load_roster(*scalar_node(file.value_or(std::string{kDefaultRoster}), {}), options, library);
}

}  // namespace spar
