#include "season/season.hpp"

#include "load/composites.hpp"
#include "load/file_kind.hpp"
#include "load/scalars.hpp"
#include "load/step_grammar.hpp"
#include "roster/roster_loader.hpp"
#include "season/season_checks.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

void read_target(const Node& node, SeasonStep& step, Problems& problems) {
  if (node.is_list()) {
    PairCodec{whole(0, 16'384), whole(0, 16'384)}.read(node, step.spot, problems);
  } else if (scalar_text(node) != "none") {
    step.name = node.text;
  }
}

class SeasonForm {
 public:
  explicit SeasonForm(const std::shared_ptr<const Roster>& roster) : roster_(*roster), checks_(roster) {}

  void fill_step(Form& form, SeasonStep& step) {
    step.line = form.line();
    step.at = grammar_.begin_step(form);
    const auto verb = [&](SeasonVerb which, auto& value, const auto& codec, std::string_view doc) {
      if (grammar_.has_verb(form, name_of(which))) step.verb = which;
      return form.field(name_of(which), value, codec, doc);
    };
    const auto lineup = record([this](Form& inner, Act& act) { fill_lineup(inner, act); });
    const auto checks = custom(Shape::anything, [this](const Node& node, std::vector<SeasonCheck>& found,
                                                       Problems& problems) { checks_.read(node, found, problems); });
    const auto escape = custom(Shape::text, [](const Node& node, std::string& /*key*/, Problems& /*problems*/) {
      if (ascii_lower(scalar_text(node)) != "escape") throw BadValue("the page takes only the key Escape");
    });
    verb(SeasonVerb::play, step.act, lineup, "Play a match");
    if (verb(SeasonVerb::challenge, step.act, lineup, "The first player challenges the second"))
      step.act.kind = ActKind::challenge;
    if (verb(SeasonVerb::accept, step.act.number, whole(1, 1'000'000), "Play that challenge, counting from 1"))
      step.act.kind = ActKind::accept;
    if (verb(SeasonVerb::decline, step.act.number, whole(1, 1'000'000), "End that challenge"))
      step.act.kind = ActKind::decline;
    if (verb(SeasonVerb::days, step.act.number, whole(1, kLastDay), "Let that many days pass"))
      step.act.kind = ActKind::wait;
    verb(SeasonVerb::click, step, custom(Shape::anything, read_target),
         "Click an element, scrolling to it first, or [x, y]");
    verb(SeasonVerb::hover, step, custom(Shape::anything, read_target), "Likewise rest the pointer, or on none");
    verb(SeasonVerb::press, step.name, escape, "Escape closes the picker or the overlay");
    verb(SeasonVerb::scroll, step.spot.y, whole(-100'000, 100'000), "Scroll down by that many pixels");
    verb(SeasonVerb::resize, step.spot, viewport_size(), "Change the viewport");
    verb(SeasonVerb::expect, step.checks, checks, "Check paths against values, ranges or comparisons");
    if (verb(SeasonVerb::snapshot, step.name, kPlain, "Put the page into the golden, under this name"))
      grammar_.claim_snapshot_name(form, step.name);
    grammar_.end_step(form, "days: 1");
  }

 private:
  void fill_lineup(Form& form, Act& act) const {
    form.field("game", act.game, one_of("game", roster_.games), "A game's id");
    form.field("players", act.players, list_of("character", one_of("character", roster_.contenders)),
               "One or two characters");
    for (const char* const key : {"game", "players"}) {
      if (!form.has(key)) form.reject("", ticked(key) + " is missing");
    }
  }

  const Roster& roster_;
  StepGrammar grammar_{kLongestRun};
  SeasonChecks checks_;
};

void fill_season(Form& form, Season& season) {
  std::vector<std::string> tags;
  SeasonForm steps{season.roster};
  fill_header(form, "arcade", "The roster: default, a path from this file, or one written in place");
  form.field("title", season.title, kPlain, "What the season shows");
  form.field("tags", tags, list_of("tag", kPlain), "For `spar test --tag`");
  form.field("viewport", season.viewport, viewport_size(), "The page's width and height");
  form.field("script", season.script,
             list_of("step", record([&](Form& inner, SeasonStep& step) { steps.fill_step(inner, step); })),
             "Timed steps, in order");
}

}  // namespace

Season build_season(const Document& document, const LoadOptions& options, RuleLibrary& library) {
  Problems problems = document.problems;
  NodePtr root = document.root;
  const Entry* const set = root->find("set");
  Overrides changes = set != nullptr ? overrides_in(*set->value, problems) : Overrides{};
  changes.insert(changes.end(), options.overrides.begin(), options.overrides.end());
  LoadOptions of_roster{.rules = options.rules, .seed = options.seed};
  for (const Override& change : changes) {
    if (change.root_key() == "viewport" || change.root_key() == "arcade") {
      root = overridden(root, change, problems);
    } else {
      of_roster.overrides.push_back(change);
    }
  }
  Season season{.roster =
                    std::make_shared<const Roster>(load_roster(*root->find("arcade")->value, of_roster, library))};
  read_value(*root, "season", season, record(fill_season), problems);
  problems.throw_if_any();
  return season;
}

Description describe_season_format() {
  return record(fill_season).describe(Season{.roster = std::make_shared<const Roster>()});
}

}  // namespace spar
