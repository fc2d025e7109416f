#include "backends.hpp"
#include "console.hpp"
#include "load/scalars.hpp"
#include "load_options.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar::viewer {
namespace {

using cli::Takes;

Pixel parse_size(std::string_view text) {
  const std::vector<std::string_view> sides = split(text, 'x');
  if (sides.size() != 2) throw BadValue(ticked(text) + " is not a size", "for example: 1280x720");
  Pixel size;
  whole(640, 8192).read_text(sides[0], size.x);
  whole(400, 8192).read_text(sides[1], size.y);
  return size;
}

cli::Exit view(const cli::Arguments& arguments) {
  std::vector<fs::path> files{arguments.required("FILE")};
  if (const auto other = arguments.one("FILE_B")) files.emplace_back(*other);
  const Pixel size = arguments.parsed("--size", parse_size).value_or(Pixel{1728, 972});
  const auto at =
      arguments.parsed("--at", [](std::string_view text) { return duration_up_to(kLongestRun).checked(text); });

  Session session{files, cli::load_options_from(arguments)};
  if (at) {
    session.transport.seek({static_cast<std::int32_t>(*at)});
    if (session.transport.time().raw < *at) session.notice = {"--at is past the end of the run.", true};
  } else {
    session.step_problem(1);
  }
  if (const auto picture = arguments.one("--screenshot")) {
    if (ascii_lower(fs::path{*picture}.extension().string()) != ".png")
      throw file_error(*picture, "a screenshot's name must end in .png");
    write_screenshot(session, size, *picture);
  } else {
    run_window(session, size);
  }
  return cli::Exit::ok;
}

cli::Command viewer_command() {
  return {.name = "spar-viewer",
          .summary = "Replay a trace or a scenario, or two side by side. F1 lists the keys.",
          .example = "spar-viewer spar-results/first-punch.trace --at 500ms",
          .options =
              std::vector<cli::Option>{
                  {"FILE", Takes::one, "", "A trace or a scenario", true},
                  {"FILE_B", Takes::one, "", "Another, to show beside it"},
                  {"--at", Takes::one, "TIME", "Open at this moment; by default, at the first failure"},
                  {"--screenshot", Takes::one, "FILE.png", "Write a picture instead of opening a window"},
                  {"--size", Takes::one, "WxH", "Of the window or the picture"},
                  cli::fight_option()} +
              cli::load_options(),
          .run = view};
}

}  // namespace
}  // namespace spar::viewer

int main(int argc, char** argv) { return spar::cli::run_program(spar::viewer::viewer_command(), argc, argv); }
