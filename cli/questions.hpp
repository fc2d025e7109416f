// What `rank`, the searches of `tune` and `compare` of a folder share: progress, resuming, and delivering the answer.
#pragma once

#include "console.hpp"
#include "os/signals.hpp"
#include "progress.hpp"
#include "study_options.hpp"
#include "trial/answer.hpp"
#include "trial/trial.hpp"

namespace spar::cli {

Option markdown_option();
Option tries_option();
std::int64_t tries_from(const Arguments& arguments, std::int64_t usual);

// Throws InputError if one of `options` is given without what it is `for`.
void refuse_options(const Arguments& arguments, const std::vector<std::string>& options, const std::string& are_for);

// While one exists, the fights that are played show as progress, and Ctrl-C keeps them for the same command to resume.
class LongWork {
 public:
  explicit LongWork(const Arguments& arguments);

  [[nodiscard]] const Facilities& facilities() const { return facilities_; }

  // It keeps the fights for now, in case the answer cannot be written.
  void finish();
  // Once the answer is safely out.
  void forget();

 private:
  RuleLibrary library_;
  Journal journal_;
  ProgressBar bar_{0};
  Facilities facilities_;
  os::OnInterruption keep_what_is_finished_;
};

Exit deliver(const Arguments& arguments, const Reports& reports);

// Writes the part if `--out` is given, and otherwise the reports.
template <class Answer>
Exit deliver(const Arguments& arguments, const Answer& answer, LongWork& work) {
  work.finish();
  Exit exit = Exit::ok;
  if (arguments.has("--out")) {
    deliver_part(arguments, {answer.stamp.shard, answer.stamp.shards},
                 [&](const fs::path& path) { write_archive(Answer::kKind, path, answer); });
  } else {
    exit = deliver(arguments, reports_of(answer));
  }
  work.forget();
  return exit;
}

}  // namespace spar::cli
