#include <fmt/format.h>

#include "balance/checkpoint.hpp"
#include "balance/variants.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "interruption.hpp"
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
  warn_if_no_contest(part.study.featured.front());

  Checkpoint checkpoint{part};
  if (!part.finished.empty())
    print_error(fmt::format("Resuming after {}.\n", counted(std::ssize(part.finished), "finished point")));
  const InterruptionScope interruption;
  try {
    ProgressBar bar{part.study.until_error.raw > 0 ? 0 : fights_left(part)};
    const auto on_progress = [&](std::int64_t fights) {
      bar.add(fights);
      InterruptionScope::check();
    };
    play_sweep(part, setup, axes, library, {jobs, on_progress}, [&] { checkpoint.save_now_and_then(); });
  } catch (const Interrupted&) {
    if (!part.finished.empty() && checkpoint.save()) {
      print_error(fmt::format("Interrupted after {}. The same command resumes from there.\n",
                              counted(std::ssize(part.finished), "point")));
    }
    return Exit::bad_input;
  }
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
