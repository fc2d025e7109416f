#include "fuzz/readers.hpp"

#include "roster/career_file.hpp"
#include "roster/career_paths.hpp"
#include "roster/career_text.hpp"
#include "roster/roster_loader.hpp"
#include "balance/parts.hpp"
#include "balance/variants.hpp"
#include "fuzz/mutation.hpp"
#include "golden/diff.hpp"
#include "golden/failure_trace.hpp"
#include "golden/format.hpp"
#include "golden/suite.hpp"
#include "import/mission.hpp"
#include "league/league_parts.hpp"
#include "league/league_report.hpp"
#include "load/conditions.hpp"
#include "load/file_kind.hpp"
#include "load/rules_text.hpp"
#include "load/step_text.hpp"
#include "replay/recording.hpp"
#include "report/answers.hpp"
#include "report/report.hpp"
#include "search/fuzz.hpp"
#include "trace/recorder.hpp"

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
  return scenario.stage.slots.size() + scenario.stage.actors.size() < 100 && scenario.stage.plan.solids.size() < 200;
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
  Scenario scenario = build_scenario(document, {}, shared_library());
  if (!is_quick(scenario)) return;
  scenario.ends = std::min(scenario.ends, 3000_ms);
  std::erase_if(scenario.script, [&](const Step& step) { return step.at > scenario.ends; });
  render_golden(scenario.stage, run_scenario(scenario));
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
  static const std::vector<Term> vocabulary =
      condition_vocabulary(build_rule_set({.rules = "arcade"}, shared_library()).rules);
  const Expression expression = parse_expression(decode_text("input", bytes)->text, vocabulary);
  for (const std::int64_t value : {0, 1, -7, std::numeric_limits<std::int32_t>::max()}) {
    Millis steady_for = kLongestRun;
    evaluate(expression, [&](const Instruction& term) { return Trend{value, term.value % 3 - 1}; }, steady_for);
  }
}

void read_golden(std::string_view bytes) {
  static const Scenario scenario =
      build_scenario(read_document(in_source("tests/fixtures/v1/scenarios/tour.yaml")), {}, shared_library());
  static const Run run = run_scenario(scenario);
  static const std::string actual = render_golden(scenario.stage, run);
  const std::string expected = decode_text("fuzz.golden", bytes)->text;
  if (golden_version(expected) && expected != actual)
    mismatches_in(expected, diff_goldens(expected, actual), run.snapshots);
}

// Checksums and compression would stop nearly every change at the door, so inputs are what is inside them.
void read_trace_payload(std::string_view bytes) {
  auto loose = decode<Trace>(bytes);
  for (Segment& segment : loose.segments) segment.packed = compress(segment.packed);
  Recording recording{decode_trace(pack_archive(kTraceKind, encode(loose)), "input.trace")};
  const Trace& trace = recording.trace;
  const Stage& stage = trace.scenario.stage;
  if (!is_quick(trace.scenario) || std::max(trace.ends, trace.scenario.ends) > 60'000_ms) return;
  spell_script(trace.scenario);
  for (const Event& event : trace.events) event_json(stage, event);
  verify_trace(trace);
  for (const Millis time : {trace.ends, 0_ms, trace.ends / 2}) {
    state_json(stage, recording.reel.at(time));
    hud_of(stage, recording.reel.at(time));
  }
}

std::vector<std::string> trace_seeds() {
  std::vector<std::string> seeds;
  for (const char* const rules : {"break-escape-shipped", "break-escape-plus", "swordsman"}) {
    Scenario scenario =
        build_scenario(read_document(in_source("tests/fixtures/playground.yaml")), {.rules = rules}, shared_library());
    scenario.script.clear();
    scenario.ends = 600_ms;
    seeds.push_back(encode(record_trace(scenario, {})));
  }
  seeds.push_back(unpack_archive(kTraceKind, stored("tests/fixtures/v1/tour.trace"), ""));
  for (std::string& seed : seeds) {
    auto trace = decode<Trace>(seed);
    for (Segment& segment : trace.segments) segment.packed = decompress(segment.packed);
    seed = encode(trace);
  }
  return seeds;
}

// The first byte says whether it is a league's.
void read_part_payload(std::string_view bytes) {
  if (bytes.empty()) return;
  if (bytes.front() == 'L') {
    const League league = decode_league(pack_archive(kLeagueKind, bytes.substr(1)), "input.part");
    std::ignore = text_report(league) + html_report(league) + csv_report(league) + dump(json_report(league));
    return;
  }
  const Part part = decode_part(pack_archive(kPartKind, bytes.substr(1)), "input.part");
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

  return {"S" + encode(parts[0]), "S" + encode(parts[1]), "S" + encode(parts[2]),
          "L" + unpack_archive(kLeagueKind, stored("tests/fixtures/v1/arcade/parts/1-of-2.part"), "")};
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
  page_of(arcade, {.cards = Table<ContenderId, CardMemory>(roster.contenders.size())});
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

template <class T>
std::string mutate_record(std::string_view bytes, std::uint64_t seed) {
  return FieldMutator{seed}.mutated<T>(bytes);
}

std::string mutate_part(std::string_view bytes, std::uint64_t seed) {
  if (bytes.empty()) return "";
  return bytes.front() + (bytes.front() == 'L' ? mutate_record<League> : mutate_record<Part>)(bytes.substr(1), seed);
}

const std::array<Reader, 8>& reader_table() {
  using Seeds = std::vector<std::string>;
  static const std::array<Reader, 8> table{{
      {"scenarios", read_yaml, yaml_seeds},
      {"expressions", read_expression,
       [] {
         return Seeds{"target.hp > 25 and not (self.charges.leap_slam == 0 || time * time % 3 < 1.5s)",
                      "min(-time / 2, max(distance, 3px)) != true"};
       }},
      {"goldens", read_golden,
       [] {
         return Seeds{stored("tests/fixtures/v1/golden/tour.golden"),
                      "spar golden 1\n\nend at 0ms\n  bar text=\"a b\" rect=1,2,3x4 ink=#ffffff\n\nevents\n"};
       }},
      {"traces", read_trace_payload, trace_seeds, mutate_record<Trace>},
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
  }
}

}  // namespace spar
