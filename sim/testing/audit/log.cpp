#include "audit/log.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/model/events.hpp"
#include "load/scalars.hpp"
#include "os/text.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"
#include "yaml/json.hpp"

namespace spar {
namespace {

constexpr std::size_t kLargestLog = 64 * kMebibyte;
constexpr auto kNumberKeys = std::to_array<std::string_view>({"amount", "hp", "absorbed"});
constexpr auto kWordKeys = std::to_array<std::string_view>({"critical", "attempt", "reason"});
constexpr auto kIgnoredKeys = std::to_array<std::string_view>({"text", "line", "pos", "why"});

template <class Keys>
bool is_among(const Keys& keys, std::string_view key) {
  return std::ranges::find(keys, key) != keys.end();
}

const Node& required(const Node& line, std::string_view key) {
  if (const Entry* const entry = line.find(key)) return *entry->value;
  throw InputError({line.place, fmt::format("this line has no `{}`", key)});
}

const std::string& word_in(const Node& node, std::string_view key) {
  if (node.is_scalar()) return node.text;
  throw InputError({node.place, ticked(key) + ": expected text"});
}

double logged_number(const Node& node, std::string_view key, double low, double high) {
  const double number = os::parse_double(node.text).value_or(NAN);
  if (number >= low && number <= high) return number;
  throw InputError({node.place, fmt::format("{}: expected a number from {:.0f} to {:.0f}", ticked(key), low, high)});
}

class LogReader {
 public:
  explicit LogReader(const SourcePtr& source) : script_{Node::Kind::list, {source, 1, 1}} { log_.source = source; }

  void add(const Node& line) {
    if (!line.is_map())
      throw InputError({line.place, "expected a JSON object", "a log has one on each line, with `time` and `kind`"});
    const Node& time = required(line, "time");
    const Millis now{static_cast<std::int32_t>(std::lround(logged_number(time, "time", 0, kLongestRun.raw)))};
    if (now < log_.ends) {
      throw InputError({time.place, fmt::format("time goes back: {} comes after a line at {}", format_time(now),
                                                format_time(log_.ends))});
    }
    log_.ends = now;
    log_.last_line = line.place;
    const Node& kind = required(line, "kind");
    if (word_in(kind, "kind") == "input") {
      add_input(line);
    } else if (kind.text == "positions") {
      add_positions(line);
    } else if (is_among(kNames<EventKind>, kind.text)) {
      add_event(line);
    } else {
      std::vector<std::string> known{"input", "positions"};
      known.insert(known.end(), kNames<EventKind>.begin(), kNames<EventKind>.end());
      throw InputError({kind.place, "unknown kind " + ticked(kind.text), hint_for(kind.text, known)});
    }
  }

  Log finish() {
    if (log_.events.empty() && log_.positions.empty())
      throw InputError({Place{log_.source, std::max(log_.last_line.line, 1), 1},
                        "the log ends with no event or position to compare"});
    log_.script = std::make_shared<const Node>(std::move(script_));
    link_to_uses(log_.events);
    return std::move(log_);
  }

 private:
  // The scenario's loader reads the verb.
  void add_input(const Node& line) {
    for (const std::string_view key : {"at", "after", "expect", "snapshot"}) {
      if (const Entry* const entry = line.find(key)) throw InputError({entry->place, ticked(key) + " is not an input"});
    }
    Node step = *without_keys(line, {"time", "kind"});
    step.entries.push_back({"at", line.place, scalar_node(format_time(log_.ends), line.place)});
    script_.items.push_back(std::make_shared<const Node>(std::move(step)));
  }

  void add_positions(const Node& line) {
    const Node& all = required(line, "pos");
    if (!all.is_map())
      throw InputError({all.place, R"(`pos`: expected ids with their places, as in {"player": [0, 0]})"});
    for (const Entry& entry : all.entries) {
      const Node& pair = *entry.value;
      if (pair.items.size() != 2) throw InputError({pair.place, ticked(entry.key) + ": expected [x, y]"});
      const auto length = [&](const NodePtr& node) {
        const double edge = whole_pixels(kFloorEdge);
        return Length{std::llround(logged_number(*node, entry.key, -edge, edge) * kOnePixel)};
      };
      log_.actors.emplace(entry.key, entry.place);
      log_.positions.push_back({log_.ends, entry.key, {length(pair.items[0]), length(pair.items[1])}, line.place.line});
    }
  }

  void add_event(const Node& line) {
    Happening event{.time = log_.ends, .kind = required(line, "kind").text, .line = line.place.line};
    event.actor = actor_in(line, "actor");
    if (event.kind == "hit" || line.find("target") != nullptr) event.target = actor_in(line, "target");
    const NodePtr details = without_keys(line, {"time", "kind", "actor", "target"});
    for (const Entry& entry : details->entries) add_detail(event, entry);
    log_.events.push_back(std::move(event));
  }

  static void add_detail(Happening& event, const Entry& entry) {
    if (is_among(kNumberKeys, entry.key)) {
      const double number = logged_number(*entry.value, entry.key, -1e9, 1e9);
      event.details[entry.key] = format_decimal(std::llround(number * kMillion));
    } else if (is_compared_detail(entry.key)) {
      event.details[entry.key] = word_in(*entry.value, entry.key);
    } else if (!is_among(kIgnoredKeys, entry.key)) {
      std::vector<std::string> known{"target"};
      known.insert(known.end(), kNumberKeys.begin(), kNumberKeys.end());
      known.insert(known.end(), kNames<SubjectKind>.begin() + 1, kNames<SubjectKind>.end());
      throw InputError({entry.place, "unknown key " + ticked(entry.key), hint_for(entry.key, known)});
    }
  }

  std::string actor_in(const Node& line, std::string_view key) {
    const Node& name = required(line, key);
    log_.actors.emplace(word_in(name, key), name.place);
    return name.text;
  }

  Log log_;
  Node script_;
};

void require_known_actors(const Stage& stage, const Log& log) {
  std::vector<std::string> known;
  for (const Entrant& entrant : stage.cast) known.push_back(stage.spelt(entrant.name));
  for (const Wave& wave : stage.waves) {
    for (const Entrant& entrant : wave.entrants) known.push_back(stage.spelt(entrant.name));
  }
  for (const auto& [name, place] : log.actors) {
    const auto could_be_summoned = [&, &summoned = name](ArchetypeId id) {
      return id && summoned.starts_with(stage.archetypes[id].name + "_");
    };
    if (!is_among(known, name) && std::ranges::none_of(stage.summons, could_be_summoned))
      throw InputError({place, "the stage has no actor " + ticked(name), hint_for(name, known)});
  }
}

}  // namespace

bool is_compared_detail(std::string_view key) {
  return is_among(kNumberKeys, key) || is_among(kWordKeys, key) || is_among(kNames<SubjectKind>, key);
}

void link_to_uses(std::vector<Happening>& events) {
  std::map<std::pair<std::string, std::string>, Millis> last_uses;
  for (Happening& event : events) {
    const std::pair doing{event.actor, event.detail("ability")};
    if (event.kind == "use") {
      last_uses[doing] = event.time;
    } else if (last_uses.contains(doing)) {
      event.began = last_uses[doing];
    }
  }
}

Log parse_log(const SourcePtr& source) {
  LogReader reader{source};
  int number = 0;
  for (const std::string_view line : split(source->text, '\n')) {
    ++number;
    if (!trimmed(line).empty()) reader.add(*parse_json_line(source, line, number));
  }
  return reader.finish();
}

Log read_log(const fs::path& path) { return parse_log(read_text_file(path, kLargestLog)); }

Setup staged(const Setup& stage, const Log& log, RuleLibrary& library) {
  const Scenario own = stage.build(library);
  require_known_actors(own.stage, log);
  if (stage.document.root->find("duration") != nullptr && log.ends < own.ends) {
    throw InputError({log.last_line,
                      fmt::format("the log is cut short: it ends at {}, and the stage's `duration` is {}",
                                  format_time(log.ends), format_time(own.ends)),
                      "if it is whole, end it with a `positions` line at that time, or change the `duration`"});
  }
  Node root = *without_keys(*stage.document.root, {"script", "duration", "invariants"});
  root.kind = Node::Kind::map;
  root.entries.push_back({"script", log.script->place, log.script});
  Setup setup = stage;
  setup.document.root = std::make_shared<const Node>(std::move(root));
  return setup;
}

}  // namespace spar
