#include <fmt/format.h>

#include "backends.hpp"
#include "console.hpp"
#include "golden/trace_check.hpp"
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

float parse_density(std::string_view text) {
  const Decimal typed = parse_decimal(text);
  if (!typed.unit.empty() || typed.millionths < kMillion || typed.millionths > 4 * kMillion)
    throw BadValue(ticked(text) + " is not a number from 1 to 4");
  return static_cast<float>(typed.millionths) / kMillion;
}

Content replay_of(const std::vector<fs::path>& files, const cli::Arguments& arguments, std::optional<Millis> at) {
  auto session = std::make_unique<Session>(files, cli::load_options_from(arguments), compare_with_golden);
  const auto for_each = [&](const std::string& option, const auto& apply) {
    for (const std::string& value : arguments.all(option)) {
      if (!apply(value)) throw InputError(option + ": " + session->notice.text);
    }
  };
  for_each("--what-if", [&](const std::string& change) { return session->try_change(change); });
  for_each("--plot", [&](const std::string& text) { return session->add_plot(text, !at); });
  for_each("--select", [&](const std::string& actor) { return session->select(actor); });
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
  const auto at = arguments.parsed("--at", parse_instant);
  if (arguments.has("--arcade") == arguments.has("FILE"))
    throw InputError("name a file, or give --arcade", "see `spar-viewer --help`");
  if (arguments.has("--arcade")) return visit_to(arguments.one("--roster"), {}, options, at);
  const std::string& file = arguments.required("FILE");
  if (const auto other = arguments.one("FILE_B")) return replay_of({file, *other}, arguments, at);

  const std::string bytes = read_archive_file(file);
  if (is_archive_of(kCareerKind, bytes) || file.ends_with(".career"))
    return visit_to(
        arguments.has("--roster") ? arguments.one("--roster") : roster_file_of(decode_career(bytes, file), file), file,
        options, at);
  if (is_archive_of(kTraceKind, bytes) || file.ends_with(".trace")) return replay_of({file}, arguments, at);
  const Document document = read_document(file);
  if (kind_of(document) == FileKind::roster) return visit_to(file, {}, options, at);
  if (kind_of(document) != FileKind::season) return replay_of({file}, arguments, at);
  RuleLibrary library;
  const Season season = build_season(document, options, library);
  return {.visit = run_season(season, at).visit, .season = season, .is_paused = at.has_value()};
}

std::optional<fs::path> output_named_by(const cli::Arguments& arguments, const std::string& option,
                                        const std::string& extension) {
  const std::optional<fs::path> path = arguments.one(option);
  if (!path) return path;
  if (ascii_lower(path->extension().string()) != extension)
    throw file_error(*path, fmt::format("a {}'s name must end in {}", option.substr(2), extension));
  require_writable(*path);
  return path;
}

Range<Millis> stretch_of_clip(const cli::Arguments& arguments, const Content& content) {
  constexpr Millis kLongestClip = 60'000_ms;
  if (!content.replay) throw InputError("--clip is for a trace or a scenario");
  const Millis length = content.replay->transport.length();
  const Range<Millis> stretch{arguments.parsed("--from", parse_instant).value_or(0_ms),
                              arguments.parsed("--to", parse_instant).value_or(length)};
  if (std::max(stretch.low, stretch.high) > length)
    throw InputError("the clip is past the end of the run", "it ends at " + format_time(length));
  if (stretch.low > stretch.high) throw InputError("--from is after --to");
  if (stretch.high - stretch.low > kLongestClip)
    throw InputError("the clip is over the limit of 60 seconds", "choose a part with --from and --to");
  return stretch;
}

cli::Exit view(const cli::Arguments& arguments) {
  constexpr std::int32_t kLongestSide = 8192;
  const std::optional<Pixel> size = arguments.parsed("--size", parse_size);
  const std::optional<float> density = arguments.parsed("--density", parse_density);
  const std::optional<fs::path> picture = output_named_by(arguments, "--screenshot", ".png");
  const std::optional<fs::path> clip = output_named_by(arguments, "--clip", ".gif");
  if (picture && clip) throw InputError("give --screenshot or --clip, not both");
  if (!clip && (arguments.has("--from") || arguments.has("--to"))) throw InputError("--from and --to are for --clip");
  if (size && static_cast<float>(std::max(size->x, size->y)) * density.value_or(1) > kLongestSide)
    throw InputError("--size at this --density is over the limit of 8,192 pixels a side");

  Content content = content_from(arguments);
  const Pixel usual = clip ? Pixel{1280, 720} : Pixel{1728, 972};
  const Display display{size.value_or(content.visit ? content.visit->state().viewport : usual), density};
  if (clip) {
    const Range<Millis> stretch = stretch_of_clip(arguments, content);
    write_clip(std::move(content), display, stretch, *clip);
  } else if (picture) {
    write_screenshot(std::move(content), display, *picture);
  } else {
    run_window(std::move(content), display);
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
              {"--select", Takes::one, "ACTOR", "Say what this actor is doing, and why"},
              {"--plot", Takes::many, "PATH", "Plot a state path or a condition under the timeline; repeatable"},
              {"--what-if", Takes::many, "PATH=VALUE", "Play it again with this change, beside itself; repeatable"},
              {"--screenshot", Takes::one, "FILE.png", "Write a picture instead of opening a window"},
              {"--clip", Takes::one, "FILE.gif", "Write an animation instead of opening a window"},
              {"--from", Takes::one, "TIME", "Where the clip starts; by default, at the start"},
              {"--to", Takes::one, "TIME", "Where the clip ends; by default, at the end"},
              {"--size", Takes::one, "WxH", "Of the window or the picture, in points"},
              {"--density", Takes::one, "N", "Pixels to a point; by default the screen's, or 1"},
              cli::fight_option()} +
          cli::scenario_options(),
      .run = view};
}

}  // namespace
}  // namespace spar::viewer

int main(int argc, char** argv) { return spar::cli::run_program(spar::viewer::viewer_command(), argc, argv); }
