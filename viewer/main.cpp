#include "backends.hpp"
#include "console.hpp"
#include "load/file_kind.hpp"
#include "load/scalars.hpp"
#include "load_options.hpp"
#include "roster/career_file.hpp"
#include "roster/roster_loader.hpp"
#include "season/season_run.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar::viewer {
namespace {

using cli::Takes;

Pixel parse_size(std::string_view text) {
  const std::vector<std::string_view> sides = split(text, 'x');
  if (sides.size() != 2) throw BadValue(ticked(text) + " is not a size", "for example: 1280x720");
  Pixel size;
  whole(320, 8192).read_text(sides[0], size.x);
  whole(400, 8192).read_text(sides[1], size.y);
  return size;
}

Content replay_of(const std::vector<fs::path>& files, const LoadOptions& options, std::optional<Millis> at) {
  auto session = std::make_unique<Session>(files, options);
  if (at) {
    session->transport.seek(*at);
    if (session->transport.time() < *at) session->notice = {"--at is past the end of the run.", true};
  } else {
    session->step_problem(1);
  }
  return {.replay = std::move(session)};
}

Content visit_to(const std::optional<std::string>& roster, const std::optional<fs::path>& career,
                 const LoadOptions& options, std::optional<Millis> at) {
  RuleLibrary library;
  Visit visit{std::make_shared<const Roster>(load_roster(roster, options, library)), career};
  visit.set_time(at.value_or(1000_ms));
  return {.visit = std::move(visit), .is_paused = at.has_value()};
}

Content content_from(const cli::Arguments& arguments) {
  const LoadOptions options = cli::load_options_from(arguments);
  const auto at = arguments.parsed("--at", [](std::string_view text) {
    return Millis{static_cast<std::int32_t>(duration_up_to(kLongestRun).checked(text))};
  });
  if (arguments.has("--arcade") == arguments.has("FILE"))
    throw InputError("name a file, or give --arcade", "see `spar-viewer --help`");
  if (arguments.has("--arcade")) return visit_to(arguments.one("--roster"), {}, options, at);
  const std::string& file = arguments.required("FILE");
  if (const auto other = arguments.one("FILE_B")) return replay_of({file, *other}, options, at);

  const std::string bytes = read_archive_file(file);
  if (is_archive_of(kCareerKind, bytes) || file.ends_with(".career"))
    return visit_to(
        arguments.has("--roster") ? arguments.one("--roster") : roster_file_of(decode_career(bytes, file), file), file,
        options, at);
  if (is_archive_of(kTraceKind, bytes) || file.ends_with(".trace")) return replay_of({file}, options, at);
  const Document document = read_document(file);
  if (kind_of(document) == FileKind::roster) return visit_to(file, {}, options, at);
  if (kind_of(document) != FileKind::season) return replay_of({file}, options, at);
  RuleLibrary library;
  const Season season = build_season(document, options, library);
  return {.visit = run_season(season, at).visit, .season = season, .is_paused = at.has_value()};
}

cli::Exit view(const cli::Arguments& arguments) {
  const std::optional<Pixel> typed_size = arguments.parsed("--size", parse_size);
  Content content = content_from(arguments);
  const Pixel size = typed_size.value_or(content.visit ? content.visit->state().viewport : Pixel{1728, 972});
  if (const auto picture = arguments.one("--screenshot")) {
    if (ascii_lower(fs::path{*picture}.extension().string()) != ".png")
      throw file_error(*picture, "a screenshot's name must end in .png");
    write_screenshot(std::move(content), size, *picture);
  } else {
    run_window(std::move(content), size);
  }
  return cli::Exit::ok;
}

cli::Command viewer_command() {
  return {
      .name = "spar-viewer",
      .summary = "Replay a trace or a scenario, or two side by side. F1 lists the keys.",
      .example = "spar-viewer spar-results/first-punch.trace --at 500ms",
      .options =
          std::vector<cli::Option>{
              {"FILE", Takes::one, "", "A trace or a scenario; or a roster, a season or a career, for the arcade page"},
              {"FILE_B", Takes::one, "", "Another, to show beside it"},
              {"--arcade", Takes::nothing, "", "Open the built-in roster's arcade page"},
              {"--roster", Takes::one, "FILE", "For a career, or with --arcade: use this roster"},
              {"--at", Takes::one, "TIME", "Open at this moment; by default, at the first failure"},
              {"--screenshot", Takes::one, "FILE.png", "Write a picture instead of opening a window"},
              {"--size", Takes::one, "WxH", "Of the window or the picture"},
              cli::fight_option()} +
          cli::scenario_options(),
      .run = view};
}

}  // namespace
}  // namespace spar::viewer

int main(int argc, char** argv) { return spar::cli::run_program(spar::viewer::viewer_command(), argc, argv); }
