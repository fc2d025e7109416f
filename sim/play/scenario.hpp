// A loaded scenario: a stage, and a script of timed steps.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/adventure/interaction.hpp"
#include "core/model/stage.hpp"
#include "play/metrics.hpp"

namespace spar {

SPAR_ENUM(Verb, press, hold, release, click, right_click, hover, focus, resize, use, face, move_to, mode, place, damage,
          heal, give, take, expect, snapshot, control, enter, minigame, reveal, hide, game, wait_until, expect_event);

enum class StepRole : std::uint8_t { input, shorthand, staging, check };

constexpr StepRole role_of(Verb verb) {
  switch (verb) {
    case Verb::press:
    case Verb::hold:
    case Verb::release:
    case Verb::click:
    case Verb::right_click:
    case Verb::hover:
    case Verb::focus:
    case Verb::use:
    case Verb::move_to:
    case Verb::control:
    case Verb::enter:
    case Verb::minigame:
    case Verb::game: return StepRole::input;
    case Verb::face:
    case Verb::mode: return StepRole::shorthand;
    case Verb::resize:
    case Verb::place:
    case Verb::damage:
    case Verb::heal:
    case Verb::give:
    case Verb::take:
    case Verb::reveal:
    case Verb::hide: return StepRole::staging;
    case Verb::expect:
    case Verb::snapshot:
    case Verb::wait_until:
    case Verb::expect_event: break;
  }
  return StepRole::check;
}

SPAR_ENUM(PointsAt, nothing, world, screen, widget);

struct Pointer {
  PointsAt at = PointsAt::nothing;
  Aim aim;
  Pixel screen;
  Widget widget;
  ActorName newcomer;  // In place of `aim.actor`, for someone who joins during the fight.
  SPAR_FIELDS(Pointer, at, aim, screen, widget, newcomer);
};

struct Expectation {
  std::string path;           // As in kStatePaths, such as `npcs.*.hp`.
  std::int32_t subject = -1;  // What the `*` stands for.
  Pattern pattern;
  std::string written;
  std::int32_t line = 0;
  ActorName newcomer;  // In place of `subject`, for someone who joins during the fight.
  StatId stat;
  SPAR_FIELDS(Expectation, path, subject, pattern, written, line, newcomer, stat);
};

// One key of an event's JSON, and what it must hold. Numbers are in millionths.
struct EventField {
  std::string key;
  Pattern pattern;
  SPAR_FIELDS(EventField, key, pattern);
};

struct EventPattern {
  std::vector<EventField> fields;
  Pattern count;
  std::string written;  // Its keys but `count`, with no braces.
  std::string written_count;
  std::int32_t line = 0;
  SPAR_FIELDS(EventPattern, fields, count, written, written_count, line);
};

// The file that a line counts in, if that is one that the scenario extends. It is not compared, hashed or stored.
struct BaseFile {
  using IsNote = void;
  std::string name;

  bool operator==(const BaseFile& /*other*/) const { return true; }
};

// So long after the end of the script's Nth wait. Wait 0 is the start.
struct RelativeTime {
  std::int32_t wait = 0;
  Millis offset;
  SPAR_FIELDS(RelativeTime, wait, offset);
};

// Each verb uses the few fields that it needs.
struct Step {
  Millis at;  // Of a wait, its end. After one, it holds for the scenario's own fight: see waits.hpp.
  Verb verb = Verb::snapshot;
  std::int32_t line = 0;
  Key key{};  // Unless `pointer` points at something.
  Pointer pointer;
  ActorId who;
  ActorName newcomer;  // In place of `who`.
  Vec pos;
  Pixel size;
  Health amount = 0;
  bool is_on = false;  // For `focus: text`, `control: policy`, `game: save` and a minigame's success.
  Millis takes;        // A minigame's length, or the longest that a wait may be.
  Facing facing = Facing::down;
  AbilityId ability;  // None for `use: punch`.
  ModeId mode;
  ItemId item;
  std::string name;
  std::vector<Expectation> expectations;
  Shared<Expression> condition;  // Of a wait that has no `expectations`. `name` is how it was written.
  std::vector<EventPattern> events;
  std::vector<std::string> only;  // What a snapshot keeps, if not the same as the golden.
  RelativeTime due;               // These three are only for a script that waits.
  Millis late_by;
  Millis waited;
  BaseFile file;
  SPAR_FIELDS(Step, at, verb, line, key, pointer, who, newcomer, pos, size, amount, is_on, takes, facing, ability, mode,
              item, name, expectations, condition, events, only, due, late_by, waited, file);

  [[nodiscard]] bool is_check() const { return role_of(verb) == StepRole::check; }
};

// It holds with the player as `self`, and each NPC as `target`.
struct Invariant {
  std::string name;
  Expression condition;
  std::string written;
  std::int32_t line = 0;
  BaseFile file;
  SPAR_FIELDS(Invariant, name, condition, written, line, file);
};

struct GoldenScope {
  bool is_none = false;
  std::vector<std::string> only;  // HUD elements, and `events`. With none, it keeps everything.
  SPAR_FIELDS(GoldenScope, is_none, only);
};

// It is read at the end of each fight, with the player as `self`.
struct OwnMetric {
  std::string name;
  Expression value;
  Shared<Expression> when;  // Only such fights count.
  ActorName target;         // With none, the first foe.
  bool lower_is_better = false;
  SPAR_FIELDS(OwnMetric, name, value, when, target, lower_is_better);
};

constexpr std::int64_t kLargestBudget = 1'000'000;

struct SearchLimits {
  Millis min_gap;
  std::int64_t budget = 100;  // Millions of steps.
  SPAR_FIELDS(SearchLimits, min_gap, budget);
};

struct Scenario {
  std::string title;
  std::vector<std::string> tags;
  Stage stage;
  std::vector<Step> script;  // In time order.
  Millis ends;               // With a policy, the time limit.
  bool ends_at_outcome = false;
  std::uint64_t fight = 0;  // Which fight of a batch a run plays.
  std::int64_t fights = 10'000;
  std::vector<Band> bands;
  std::vector<Band> search_bands;  // On the best that a search finds.
  SearchLimits search;
  std::vector<Invariant> invariants;
  std::vector<OwnMetric> metrics;
  Millis least_end;  // If the script waits, the run ends at this or at the last step, whichever is later.
  GoldenScope golden;
  std::string skip;  // These two are reasons.
  std::string known_failure;
  SPAR_FIELDS(Scenario, title, tags, stage, script, ends, ends_at_outcome, fight, fights, bands, search_bands, search,
              invariants, metrics, least_end, golden, skip, known_failure);
};

// Those that are built in, and then its own.
inline std::vector<AnyMetric> metrics_of(const Scenario& scenario) {
  std::vector<AnyMetric> all{kMetrics.begin(), kMetrics.end()};
  for (const OwnMetric& own : scenario.metrics) all.emplace_back(own.name);
  return all;
}

// Null unless it is one of the scenario's own.
inline const OwnMetric* definition_of(const Scenario& scenario, const AnyMetric& metric) {
  for (const OwnMetric& own : scenario.metrics) {
    if (own.name == metric.own) return &own;
  }
  return nullptr;
}

}  // namespace spar
