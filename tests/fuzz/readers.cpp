#include "fuzz/readers.hpp"

#include "audit/audit.hpp"
#include "balance/parts.hpp"
#include "balance/v1_part.hpp"
#include "balance/variants.hpp"
#include "changes/folder_comparison.hpp"
#include "fuzz/calls.hpp"
#include "fuzz/mutation.hpp"
#include "golden/diff.hpp"
#include "golden/failure_trace.hpp"
#include "golden/format.hpp"
#include "golden/suite.hpp"
#include "import/mission.hpp"
#include "league/league_parts.hpp"
#include "league/league_report.hpp"
#include "load/file_kind.hpp"
#include "load/rules_text.hpp"
#include "load/step_text.hpp"
#include "rank/ranking.hpp"
#include "replay/recording.hpp"
#include "report/answers.hpp"
#include "report/report.hpp"
#include "roster/career_file.hpp"
#include "roster/career_paths.hpp"
#include "roster/career_text.hpp"
#include "roster/roster_loader.hpp"
#include "run/reasons.hpp"
#include "search/fuzz.hpp"
#include "stored/v1_state.hpp"
#include "trace/frames.hpp"
#include "trace/recorder.hpp"
#include "trace/v1_trace.hpp"
#include "tune/curve.hpp"

namespace spar {
namespace {

fs::path in_source(const fs::path& relative) { return SPAR_SOURCE_DIR / relative; }
std::string stored(const fs::path& relative) { return read_file(in_source(relative), kLargestTypedFile); }

RuleLibrary& shared_library() {
  static RuleLibrary library;
  return library;
}

// A long or crowded fight is slow by right.
bool is_quick(const Scenario& scenario) {
  const Stage& stage = scenario.stage;
  std::size_t actors = stage.cast.size();
  for (const Wave& wave : stage.waves) actors += wave.entrants.size();
  return actors < 40 && stage.plan.solids.size() < 200;
}

// No input may name a file of the machine.
void require_no_paths(const Node& node) {
  for (const Entry& entry : node.entries) {
    const bool is_reference = entry.key.ends_with("rules") || entry.key.ends_with("extends") ||
                              entry.key.ends_with("arcade") || entry.key.ends_with("scenario");
    if (is_reference && entry.value->text.find_first_of("/\\") != std::string::npos) throw InputError("a path");
    require_no_paths(*entry.value);
  }
}

void read_yaml(std::string_view bytes) {
  const Document document = parse_document("input.yaml", bytes);
  require_no_paths(*document.root);
  const FileKind kind = kind_of(document);
  if (kind == FileKind::rule_set) to_yaml(shared_library().resolve_inline(*document.root, "")->set);
  if (kind == FileKind::roster)
    std::ignore = Visit{std::make_shared<const Roster>(load_roster(*document.root, {}, shared_library()))}.page();
  if (kind == FileKind::season) run_season(build_season(document, {}, shared_library()));
  if (kind != FileKind::scenario) return;
  const std::vector<CaseName> cases = cases_in(document);
  const LoadOptions options = with_case({}, cases.empty() ? "" : cases.front().name);
  Problems reported_later;
  require_no_paths(*scenario_ingredients_of(document, options.overrides, reported_later).root);
  Scenario scenario = build_scenario(document, options, shared_library());
  if (!is_quick(scenario)) return;
  scenario.ends = std::min(scenario.ends, 3000_ms);
  std::erase_if(scenario.script, [&](const Step& step) { return step.at > scenario.ends; });
  const Run run = run_scenario(scenario);
  render_golden(scenario.stage, run);
  for (const auto& [index, why] : why_each_missed(scenario, run.events)) to_text(scenario.stage, run.state, why);
  for (const Why& why : why_each_is_idle(scenario.stage, run.state)) to_text(scenario.stage, run.state, why);
  spell_script(scenario);
  // Whatever loads must also be a trace that opens.
  decode_trace(pack_archive(kTraceKind, encode(record_trace(scenario, {}))), "input.trace");
}

std::vector<std::string> yaml_seeds() {
  std::vector<std::string> seeds;
  for (const char* const folder : {"scenarios", "sim", "bench/fights", "tests/fixtures"}) {
    for (const fs::path& path : find_yaml_files(in_source(folder))) seeds.push_back(stored(path));
  }
  return seeds;
}

void read_expression(std::string_view bytes) {
  static const RuleSet rules = build_rule_set({.rules = "arcade"}, shared_library());
  const Expression expression = parse_expression(decode_text("input", bytes)->text, rules.declared->vocabulary());
  for (const Number value : {Number{}, kOne, number(-7), kLargestNumber}) {
    OverTime way;
    evaluate(expression, way, [&](const Instruction& term) { return Trend{value, number(term.value % 3 - 1)}; });
  }
}

void read_golden(std::string_view bytes) {
  static const Scenario scenario =
      build_scenario(read_document(in_source("tests/fixtures/v1/scenarios/tour.yaml")), {}, shared_library());
  static const Run run = run_scenario(scenario);
  static const std::string actual = render_golden(scenario.stage, run);
  const std::string expected = decode_text("fuzz.golden", bytes)->text;
  if (!golden_version(expected) || expected == actual) return;
  hud_changes(expected, actual, mismatches_in(expected, diff_goldens(expected, actual), run.snapshots), run.snapshots);
  changes_between(expected, actual);
}

// The first byte of a stored file's input says which layout follows.
constexpr char kToday = 'S';
constexpr char kVersion1 = '1';
constexpr char kLeague = 'L';
constexpr char kRanking = 'R';
constexpr char kOptimum = 'O';
constexpr char kCurve = 'U';
constexpr char kChanges = 'C';

std::string archive_of(ArchiveKind kind, char layout, std::string_view payload) {
  if (layout == kVersion1) kind.version = 1;
  return pack_archive(kind, payload);
}

template <class Layout>
std::string with_segments(std::string_view payload, std::string (*change)(std::string_view)) {
  auto trace = decode<Layout>(payload);
  for (Segment& segment : trace.segments) segment.packed = change(segment.packed);
  return encode(trace);
}

void show(const Stage& stage, const State& state) {
  state_json(stage, state);
  hud_of(stage, state);
}

// Checksums and compression would stop nearly every change at the door, so inputs are what is inside them.
void read_trace_payload(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto repack = bytes.front() == kVersion1 ? with_segments<v1::Trace> : with_segments<Trace>;
  Recording recording{
      decode_trace(archive_of(kTraceKind, bytes.front(), repack(bytes.substr(1), compress)), "input.trace")};
  const Trace& trace = recording.trace;
  const Stage& stage = trace.scenario.stage;
  if (!is_quick(trace.scenario) || std::max(trace.ends, trace.scenario.ends) > 60'000_ms) return;
  spell_script(trace.scenario);
  for (const Event& event : trace.events) event_json(stage, recording.last, event);
  verify_trace(trace);
  for (const Millis time : {trace.ends, 0_ms, trace.ends / 2}) show(stage, recording.cursor.at(time));
}

const Scenario& skirmish() {
  static const Scenario scenario =
      build_scenario(read_document(in_source("tests/fixtures/v2/scenarios/skirmish.yaml")), {}, shared_library());
  return scenario;
}

std::vector<std::string> trace_seeds() {
  const auto seed_of = [](const Scenario& scenario) {
    return kToday + with_segments<Trace>(encode(record_trace(scenario, {})), decompress);
  };
  std::vector<std::string> seeds{seed_of(skirmish())};
  for (const char* const rules : {"break-escape-shipped", "break-escape-plus", "swordsman"}) {
    Scenario scenario =
        build_scenario(read_document(in_source("tests/fixtures/playground.yaml")), {.rules = rules}, shared_library());
    scenario.script.clear();
    scenario.ends = 600_ms;
    seeds.push_back(seed_of(scenario));
  }
  for (const char* const file : {"tests/fixtures/v1/tour.trace", "tests/fixtures/v1/everything/everything.trace"})
    seeds.push_back(kVersion1 + with_segments<v1::Trace>(unpack_archive(kTraceKind, stored(file), ""), decompress));
  return seeds;
}

const Trace& released_trace() {
  static const Trace trace = read_trace(in_source("tests/fixtures/v1/everything/everything.trace"));
  return trace;
}

// A segment's hash would stop a changed frame, so states have a reader of their own. The viewer can play on from one.
void read_state(std::string_view bytes) {
  if (bytes.empty()) return;
  const bool is_old = bytes.front() == kVersion1;
  const Scenario& scenario = is_old ? released_trace().scenario : skirmish();
  const Stage& stage = scenario.stage;
  const State state =
      is_old ? v1::StateUpgrader{stage, released_trace().events}.upgraded(decode<v1::State>(bytes.substr(1)))
             : decode<State>(bytes.substr(1));
  check_integrity(stage, state);
  show(stage, state);
  Fight fight = start_fight(stage, state);
  play_until(fight, scenario.script, state.time + 1100_ms);
  show(stage, fight.state);
}

std::vector<std::string> state_seeds() {
  std::vector<std::string> seeds;
  const Trace trace = record_trace(skirmish(), {});
  for (const Millis time : {700_ms, 1520_ms}) seeds.push_back(kToday + encode(TraceCursor{trace}.at(time)));
  Frames frames{released_trace().segments.front(), released_trace().ends};
  v1::State old;
  for (const Millis time : {800_ms, 1300_ms, 2460_ms}) {
    frames.seek(old, time);
    seeds.push_back(kVersion1 + encode(old));
  }
  return seeds;
}

template <class Answer>
void read_answer_payload(std::string_view payload) {
  const auto answer = decode_answer<Answer>(pack_archive(Answer::kKind, payload), "input.part");
  if (answer.stamp.shards == 1) std::ignore = reports_of(answer).html();
}

template <class Answer>
std::string answer_seed(char layout) {
  const fs::path folder = in_source("tests/fixtures/answers") / Answer::kKind.name;
  return layout + encode(merge_answers<Answer>({folder / "1-of-2.part", folder / "2-of-2.part"}));
}

void read_part_payload(std::string_view bytes) {
  if (bytes.empty()) return;
  static const std::map<char, void (*)(std::string_view)> answers{{kRanking, read_answer_payload<Ranking>},
                                                                  {kOptimum, read_answer_payload<Optimum>},
                                                                  {kCurve, read_answer_payload<TunedCurve>},
                                                                  {kChanges, read_answer_payload<FolderComparison>}};
  if (const auto answer = answers.find(bytes.front()); answer != answers.end()) {
    answer->second(bytes.substr(1));
    return;
  }
  if (bytes.front() == kLeague) {
    const League league = decode_league(pack_archive(kLeagueKind, bytes.substr(1)), "input.part");
    std::ignore = text_report(league) + html_report(league) + csv_report(league) + dump(json_report(league));
    return;
  }
  const Part part = decode_part(archive_of(kPartKind, bytes.front(), bytes.substr(1)), "input.part");
  const bool is_whole = part.shards == 1 && (part.study.kind != StudyKind::sweep || fights_left(part) == 0);
  if (!is_whole || !std::ranges::all_of(part.study.featured,
                                        [](const Scenario& each) { return is_quick(each) && each.ends <= 60'000_ms; }))
    return;
  const Results results{part};
  std::ignore = text_report(results, headlines(results)) + html_report(results, {}) + csv_report(results) +
                dump(json_report(results));
}

std::vector<std::string> part_seeds() {
  RuleLibrary& library = shared_library();
  const Setup setup{read_document(in_source("scenarios/balance/three-guards.yaml")),
                    {.overrides = {parse_override("", "duration=15s")}}};
  const std::vector<Axis> axes{parse_axis("npcs.guard.damage=6,9"), parse_axis("player.hp=50,90")};
  std::array parts{plan_batch(setup, {.fights = 3}, library), plan_comparison(setup, setup, {.fights = 3}, library),
                   plan_sweep(setup, axes, {.fights = 3}, library)};
  play_part(parts[0], {});
  play_part(parts[1], {});
  play_sweep(parts[2], setup, axes, library, {}, [] {});

  return {kToday + encode(parts[0]),
          kToday + encode(parts[1]),
          kToday + encode(parts[2]),
          kVersion1 + unpack_archive(kPartKind, stored("tests/fixtures/v1/everything/batch/1-of-2.part"), ""),
          kLeague + unpack_archive(kLeagueKind, stored("tests/fixtures/v1/arcade/parts/1-of-2.part"), ""),
          answer_seed<Ranking>(kRanking),
          answer_seed<Optimum>(kOptimum),
          answer_seed<TunedCurve>(kCurve),
          answer_seed<FolderComparison>(kChanges)};
}

void read_spreadsheet(std::string_view bytes) {
  const Axis axis = read_variants("input.csv", bytes);
  for (std::int64_t index = 0; index < axis.count; ++index) axis.at(index);
}

void read_career_payload(std::string_view bytes) {
  static const Roster roster =
      load_roster(in_source("tests/fixtures/v1/arcade/roster.yaml").string(), {}, shared_library());
  Arcade arcade{roster, decode_career(pack_archive(kCareerKind, bytes), "input.career")};
  std::ignore = career_text(arcade) + dump(readings_json(read_career_paths(arcade)));
  page_of(arcade, dashboard_of(arcade), {.cards = Table<ContenderId, CardMemory>(roster.contenders.size())});
  arcade.perform({.kind = ActKind::wait, .number = 3}, shared_library());
  arcade.perform({.kind = ActKind::accept, .number = 1}, shared_library());
}

void read_mission(std::string_view bytes) {
  static MapFolder maps{in_source("tests/fixtures/import/maps")};
  const SourcePtr source = decode_text("input.json", bytes);
  if (bytes.find("\"layers\"") != std::string_view::npos) {
    parse_tiled_map(source);
  } else {
    import_mission(source, maps);
  }
}

void read_game_log(std::string_view bytes) {
  static const Setup stage{read_document(in_source("tests/fixtures/logs/fight-06-cross-3.yaml"))};
  const Log log = parse_log(decode_text("input.jsonl", bytes));
  if (log.ends <= 60'000_ms) audit({log, staged(stage, log, shared_library())}, {20_ms, pixels(2)}, shared_library());
}

std::vector<std::string> call_seeds() {
  std::vector<std::string> seeds;
  for (std::uint64_t seed = 0; seed < 30; ++seed) seeds.push_back(random_calls(seed));
  return seeds;
}

template <class T>
std::string mutate_record(std::string_view bytes, std::uint64_t seed) {
  return FieldMutator{seed}.mutated<T>(bytes);
}

template <class Today, class Version1>
std::string mutate_either(std::string_view bytes, std::uint64_t seed) {
  if (bytes.empty()) return "";
  return bytes.front() +
         (bytes.front() == kVersion1 ? mutate_record<Version1> : mutate_record<Today>)(bytes.substr(1), seed);
}

std::string mutate_part(std::string_view bytes, std::uint64_t seed) {
  if (bytes.starts_with(kLeague)) return kLeague + mutate_record<League>(bytes.substr(1), seed);
  if (bytes.starts_with(kRanking)) return kRanking + mutate_record<Ranking>(bytes.substr(1), seed);
  if (bytes.starts_with(kOptimum)) return kOptimum + mutate_record<Optimum>(bytes.substr(1), seed);
  if (bytes.starts_with(kCurve)) return kCurve + mutate_record<TunedCurve>(bytes.substr(1), seed);
  if (bytes.starts_with(kChanges)) return kChanges + mutate_record<FolderComparison>(bytes.substr(1), seed);
  return mutate_either<Part, v1::Part>(bytes, seed);
}

const std::array<Reader, 11>& reader_table() {
  using Seeds = std::vector<std::string>;
  static const std::array<Reader, 11> table{{
      {"scenarios", read_yaml, yaml_seeds},
      {"expressions", read_expression,
       [] {
         return Seeds{"target.hp > 25 and not (self.charges.leap_slam == 0 || time * time % 3 < 1.5s)",
                      "min(-time / 2, max(distance, 3px)) != true",
                      "if(time > 1s, clamp(2 ^ self.hp, 0.5, 10%), floor(random(1, 3)))"};
       }},
      {"goldens", read_golden,
       [] {
         return Seeds{stored("tests/fixtures/v1/golden/tour.golden"),
                      "spar golden 1\n\nend at 0ms\n  bar text=\"a b\" rect=1,2,3x4 ink=#ffffff\n\nevents\n"};
       }},
      {"traces", read_trace_payload, trace_seeds, mutate_either<Trace, v1::Trace>},
      {"states", read_state, state_seeds, mutate_either<State, v1::State>},
      {"parts", read_part_payload, part_seeds, mutate_part},
      {"spreadsheets", read_spreadsheet,
       [] {
         return Seeds{"name;abilities.jab.damage;abilities.jab.cooldown\r\nquick;8;0,4s\r\n",
                      "Ideas,,\n\"player.hp\",player.pos\n1,\"[1, 2]\"\n"};
       }},
      {"careers", read_career_payload,
       [] { return Seeds{unpack_archive(kCareerKind, stored("tests/fixtures/v1/arcade/tour.career"), "")}; },
       mutate_record<Career>},
      {"missions", read_mission,
       [] {
         return Seeds{stored("tests/fixtures/import/heist.json.erb"), stored("tests/fixtures/import/maps/Wide.json")};
       }},
      {"logs", read_game_log, [] { return Seeds{stored("tests/fixtures/logs/fight-06-cross-3.jsonl")}; }},
      {"calls", [](std::string_view bytes) { make_calls(bytes); }, call_seeds},
  }};
  return table;
}

}  // namespace

std::span<const Reader> readers() { return reader_table(); }

bool accepts(const Reader& reader, std::string_view bytes) {
  try {
    reader.read(bytes);
    return true;
  } catch (const InputError& error) {
    if (reader.name == "scenarios" && std::string_view{error.what()}.starts_with("input.trace")) throw;
    return false;
  } catch (const BadValue&) {
    return false;
  } catch (const DecodeError&) {
    return false;
  } catch (const std::runtime_error& error) {
    // A stored rule has no line to blame when it runs away, so it throws just this.
    if (typeid(error) != typeid(std::runtime_error)) throw;
    return false;
  }
}

}  // namespace spar
