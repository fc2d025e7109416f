#include "roster/roster_form.hpp"

#include "load/composites.hpp"
#include "load/references.hpp"
#include "load/scalars.hpp"
#include "roster/facts.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

SPAR_ENUM(NamedTheme, player1, player2, rainbow);

auto emoji_codec() {
  return custom(Shape::text, [](const Node& node, std::string& emoji, Problems& /*problems*/) {
    emoji = checked_face(scalar_text(node));
  });
}

auto node_codec() {
  return custom(Shape::anything, [](const Node& node, NodePtr& kept, Problems& /*problems*/) {
    kept = std::make_shared<const Node>(node);
  });
}

auto formula_codec(const Vocabulary& vocabulary) {
  return custom(Shape::text, [&vocabulary](const Node& node, Expression& formula, Problems& /*problems*/) {
    formula = parse_expression(scalar_text(node), vocabulary);
  });
}

void read_theme(const Node& node, Gradient& theme, Problems& problems) {
  if (node.is_list()) {
    if (node.items.size() < 2 || node.items.size() > 8) throw BadValue("a gradient has from 2 to 8 colours");
    list_of("colour", kPlain).read(node, theme, problems);
    return;
  }
  const std::size_t named_theme = choose(scalar_text(node), kNames<NamedTheme>);
  theme = named_theme == index_of(NamedTheme::rainbow) ? rainbow() : seat_gradient(named_theme);
}

void read_game_scenario(const Node& node, Game& game, Problems& /*problems*/) {
  game.is_in_place = node.is_map();
  if (node.is_map()) {
    game.scenario = {.path = node.place.source->name, .root = std::make_shared<const Node>(node)};
    return;
  }
  const fs::path path = path_from(folder_of(node), scalar_text(node));
  if (std::error_code ignored; !fs::is_regular_file(path, ignored))
    throw BadValue("there is no scenario file " + ticked(path.string()),
                   "a path in a file starts from that file's folder");
  game.scenario = read_document(path);
}

template <class Row>
void fill_looks(Form& form, Row& row) {
  row.label = row.name;
  form.field("name", row.label, kPlain, "The name shown");
  form.field("emoji", row.emoji, emoji_codec(), "One emoji");
}

void fill_game(Form& form, Game& game) {
  const Vocabulary vocabulary = score_vocabulary();
  if (achievement_vocabulary({}).find(folded(game.name)) != nullptr)
    form.reject("", "the id " + ticked(game.name) + " means something else in a condition", "choose another id");
  fill_looks(form, game);
  form.field("scenario", game, custom(Shape::anything, read_game_scenario),
             "A path, or a scenario written in place. The first seat is its player");
  form.field("rival", game.rival, node_codec(), "The NPC that is the second seat, if there is one");
  form.field("score", game.score, formula_codec(vocabulary), "A formula, such as won * 500 + self.hp");
  for (const char* const key : {"scenario", "score"}) {
    if (!form.has(key)) form.reject(key, "the game " + ticked(game.name) + " has no " + ticked(key));
  }
}

void fill_celebration(Form& form, Contender& contender) {
  form.field("says", contender.celebration, kPlain, "Its line");
  form.field("dance", contender.dance, kChoice, "Its move");
}

void fill_contender(Form& form, Contender& contender, const Roster& roster) {
  fill_looks(form, contender);
  contender.theme = seat_gradient(roster.contenders.size() % 2);
  form.field("kit", contender.kit, node_codec(), "One of the rule set's kits");
  form.field("policy", contender.policy, node_codec(), "A named policy, or one written out");
  form.field("theme", contender.theme, custom(Shape::anything, read_theme),
             "player1, player2, rainbow, or a list of colours");
  form.field("favourite", contender.favourite,
             custom(Shape::text, [&](const Node& node, GameId& game,
                                     Problems& problems) { one_of("game", roster.games).read(node, game, problems); }),
             "A game's id");
  form.field("recommends", contender.recommends, kPlain, "What it says about that game");
  form.field("celebration", contender, record(fill_celebration), "For an achievement");
}

void fill_xp(Form& form, XpRules& xp) {
  form.field("game", xp.game, whole(0, 1'000'000), "For playing a game");
  form.field("win", xp.win, whole(0, 1'000'000), "More, for winning it");
  form.field("level", xp.level, whole(1, 1'000'000'000), "For each level after the first");
}

void fill_achievement(Form& form, Achievement& achievement, const Vocabulary& vocabulary) {
  fill_looks(form, achievement);
  form.field("when", achievement.when, formula_codec(vocabulary), "A condition, such as won and time < 8s");
  if (!form.has("when")) form.reject("when", "the achievement " + ticked(achievement.name) + " has no `when`");
}

}  // namespace

void fill_roster(Form& form, Roster& roster) {
  form.known_key("rules", {}, "The rule set of every game: a built-in name, a path, or one written in place");
  form.field("title", roster.title, kPlain, "The arcade's name");
  form.field("seed", roster.seed, kPlain, "Decides every random draw");
  form.field("games", roster.games, named("game", kMostGames, fill_game), "By id");
  form.field(
      "roster", roster.contenders,
      named("character", kMostContenders, [&](Form& inner, Contender& each) { fill_contender(inner, each, roster); }),
      "The characters, by id");
  form.field("xp", roster.xp, record(fill_xp), "Experience");
  const Vocabulary vocabulary = achievement_vocabulary(names_in(roster.games));
  form.field(
      "achievements", roster.achievements,
      named("achievement", 100, [&](Form& inner, Achievement& each) { fill_achievement(inner, each, vocabulary); }),
      "By id; each is awarded once to a character");
  form.field("challenge_days", roster.challenge_days, whole(1, 1000), "A challenge ends after waiting this long");
  if (form.field("emoji", roster.emoji, list_of("emoji", emoji_codec()), "What the picker offers") &&
      roster.emoji.size() > 32)
    form.reject("emoji", "the picker is over the limit of 32 emoji");
  if (form.names_under("games").empty())
    form.reject("games", "the roster has no games", "add `games`, or `extends: default`");
  if (form.names_under("roster").empty())
    form.reject("roster", "the roster has no characters", "list them under `roster`");
}

Description describe_roster_format() {
  const auto fill = [](Form& form, Roster& roster) {
    fill_header(form, "extends", "The roster to start from: default, or a path from this file");
    fill_roster(form, roster);
  };
  return record(fill).describe(Roster{});
}

}  // namespace spar
