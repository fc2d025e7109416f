#include <fmt/format.h>

#include "balance/checkpoint.hpp"
#include "balance/variants.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "os/signals.hpp"
#include "progress.hpp"
#include "shared_options.hpp"
#include "study_options.hpp"
#include "text/phrases.hpp"

namespace spar::cli {
namespace {

std::vector<Axis> sweep_axes(const Arguments& arguments) {
  std::vector<Axis> axes = axes_from(arguments);
  if (const auto file = arguments.one("--variants"))
    axes.push_back(read_variants(*file, read_file(*file, kLargestTypedFile)));
  if (axes.empty())
    throw InputError("there is nothing to vary", "add --vary abilities.jab.damage=8..12:1, or --variants FILE.csv");
  return axes;
}

Exit run_sweep(const Arguments& arguments) {
  RuleLibrary library;
  const Setup setup = setup_from(arguments);
  const std::vector<Axis> axes = sweep_axes(arguments);
  const std::size_t jobs = jobs_from(arguments);
  Part part = plan_sweep(setup, axes, effort_from(arguments), library);
  warn_if_no_contest(part.study);

  Checkpoint checkpoint{part};
  if (!part.finished.empty())
    print_error(fmt::format("Resuming after {}.\n", counted(std::ssize(part.finished), "finished point")));
  ProgressBar bar{part.study.until_error.raw > 0 ? 0 : fights_left(part)};
  const os::OnInterruption save_what_is_finished{[&] {
    bar.finish();
    if (const std::int64_t saved = checkpoint.save(); saved > 0)
      print_error(fmt::format("Interrupted after {}. The same command resumes from there.\n", counted(saved, "point")));
  }};
  play_sweep(part, setup, axes, library, {jobs, [&](std::int64_t fights) { bar.add(fights); }},
             [&] { checkpoint.add(part.finished.back()); });
  bar.finish();
  deliver(arguments, part);
  flush_output();
  checkpoint.discard();
  return Exit::ok;
}

}  // namespace

Command sweep_command() {
  return {
      .name = "sweep",
      .summary = "Play a grid of values: what does this number do?",
      .example = "spar sweep scenarios/balance/three-guards.yaml --vary abilities.jab.damage=8..12:1 --html sweep.html",
      .options =
          study_options() +
          std::vector<Option>{
              {"--vary", Takes::many, "PATH=VALUES", "LO..HI:STEP or a,b,c; repeat it for a grid"},
              {"--variants", Takes::one, "FILE", "A CSV file with a path over each column and a variant on each row"}} +
          splitting_options(),
      .run = run_sweep};
}

}  // namespace spar::cli
