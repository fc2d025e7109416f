#include "rank/rank.hpp"

#include "commands.hpp"
#include "load/scalars.hpp"
#include "questions.hpp"
#include "shared_options.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"
#include "tune/policy_search.hpp"

namespace spar::cli {
namespace {

std::vector<std::string> names_under(const Arguments& arguments, const std::string& option) {
  std::vector<std::string> names;
  for (const std::string& list : arguments.all(option)) {
    for (const std::string_view name : split(list, ',')) {
      if (trimmed(name).empty()) throw InputError(option + ": a name in the list is empty");
      names.emplace_back(trimmed(name));
    }
  }
  return names;
}

std::vector<std::int32_t> parse_stacks(std::string_view text) {
  const NumberCodec count = within_limits(kStacks);
  std::vector<std::int32_t> stacks;
  for (const std::string_view part : split(text, ',')) {
    const auto [low, high] = split_range(part).value_or(std::pair{part, part});
    if (count.checked(high) < count.checked(low))
      throw BadValue("the range runs backwards", "put the smaller end first");
    for (std::int64_t each = count.checked(low); each <= count.checked(high); ++each)
      stacks.push_back(static_cast<std::int32_t>(each));
  }
  std::ranges::sort(stacks);
  stacks.erase(std::ranges::unique(stacks).begin(), stacks.end());
  if (stacks.size() > 100) throw BadValue("a curve is limited to 100 points", "list some, as in 1,2,5,10,100");
  return stacks;
}

void choose_what_to_rank(const Arguments& arguments, RankQuestion& question) {
  int given = 0;
  for (const auto& [option, kind] :
       {std::pair{"--passives", RankKind::passives}, {"--kits", RankKind::kits}, {"--nudge", RankKind::numbers}}) {
    if (!arguments.has(option)) continue;
    ++given;
    question.kind = kind;
    question.names = names_under(arguments, option);
  }
  if (given != 1) throw InputError("give one of --passives, --kits and --nudge", "for example: --passives all");
  if (question.kind == RankKind::kits && question.names == std::vector<std::string>{"party"})
    question.kind = RankKind::party;
  const bool are_passives = question.kind == RankKind::passives;
  const bool are_kits = question.kind == RankKind::kits;
  if (!are_passives) refuse_options(arguments, {"--stacks"}, "--passives");
  if (!are_passives && !are_kits) refuse_options(arguments, {"--as", "--policy"}, "a list of passives or kits");
  if (!are_passives && !(are_kits && arguments.one("--as") == "ally"))
    refuse_options(arguments, {"--pairs", "--build"}, "--passives, or --kits with --as ally");
  if (arguments.has("--policy"))
    refuse_options(arguments, {"--pairs", "--build", "--stacks"}, "a ranking without --policy");
  if (!arguments.has("--build")) refuse_options(arguments, {"--output"}, "--build");
}

Exit run_ranking(const Arguments& arguments) {
  RankQuestion question{.setup = setup_from(arguments),
                        .holder = arguments.one("--as").value_or("player"),
                        .metric = arguments.one("--metric"),
                        .wants_pairs = arguments.has("--pairs"),
                        .stacks = arguments.parsed("--stacks", parse_stacks).value_or(std::vector<std::int32_t>{}),
                        .build = whole_option(arguments, "--build", 1, 100).value_or(0),
                        .effort = effort_from(arguments, SharedOut::by_tasks)};
  choose_what_to_rank(arguments, question);
  question.top = whole_option(arguments, "--top", 1, 1'000'000).value_or(question.top);
  const std::int64_t tries = tries_from(arguments, kUsualTriesForEach);
  if (arguments.has("--policy")) question.policy_tries = tries;
  LongWork work{arguments};
  return deliver(arguments, rank(question, work.facilities()), work);
}

}  // namespace

Command rank_command() {
  return {
      .name = "rank",
      .summary = "Try each item, kit or number in turn: which matters most, and which pair is broken?",
      .example = "spar rank scenarios/questions/items.yaml --passives all --pairs --html items.html",
      .options =
          std::vector<Option>{
              {"FILE", Takes::one, "", "The scenario", true},
              {"--passives", Takes::many, "NAMES", "One more stack of each: a,b,c, all, or items for those of no kit"},
              {"--kits", Takes::many, "NAMES",
               "Each as the player's kit: a,b,c, a tag or all; or party, to rank the allies"},
              {"--nudge", Takes::many, "PATHS", "Move each number by 10% each way: paths, their starts, or all"},
              {"--as", Takes::one, "WHO", "Give them to this NPC instead; or with ally, add each kit to the party"},
              {"--metric", Takes::one, "METRIC", "By default win_rate, or overall_dps if that cannot tell them apart"},
              {"--pairs", Takes::nothing, "", "Add each pair's synergy"},
              {"--stacks", Takes::one, "LO..HI", "Add each passive's curve over that many more stacks"},
              {"--build", Takes::one, "N", "Search for the best N together"},
              {"--policy", Takes::nothing, "", "Judge each at its best, with a searched policy"},
              tries_option(),
              {"--top", Takes::one, "N", "Spend the fights on this many best; by default 5"},
              {"-n,--fights", Takes::one, "N", "How many fights each of those gets"},
              {"--until-error", Takes::one, "PERCENT", "Or stop once it is known this closely; by default 1%"},
              {"-o,--output", Takes::one, "FILE", "Write the best build as a file for --overrides"},
              jobs_option()} +
          scenario_options() + report_options() + shard_options(),
      .run = run_ranking};
}

}  // namespace spar::cli
