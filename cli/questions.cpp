#include "questions.hpp"

#include "balance/checkpoint.hpp"
#include "core/base/hash.hpp"
#include "io/csv.hpp"
#include "report/html.hpp"
#include "shared_options.hpp"
#include "text/phrases.hpp"

namespace spar::cli {
namespace {

// The threads and the outputs change no fight, so a command resumes with others too.
fs::path journal_path(const Arguments& arguments) {
  constexpr std::array kLeftOut{"--jobs", "--json", "--csv", "--html", "--markdown", "--output", "--out", "--shard"};
  Hasher hasher;
  hasher.add(fs::current_path().string());
  for (const auto& [name, values] : arguments.by_name()) {
    if (std::ranges::count(kLeftOut, name) > 0) continue;
    hasher.add(name);
    hasher.add(values);
  }
  return checkpoint_path(scramble(hasher.digest()), arguments.parsed("--shard", parse_shard).value_or(Shard{}));
}

std::string text_of(const Reports& reports) {
  std::vector<std::string> lead = reports.lead;
  lead.front() = toned(lead.front(), Tone::bold);
  std::string text = joined(lead, "\n") + "\n" + warnings_text(reports.warnings);
  for (const std::string& block : reports.blocks) text += block.empty() ? "" : "\n" + block;
  return text;
}

}  // namespace

Option markdown_option() {
  return {"--markdown", Takes::at_most_one, "[FILE]", "For a folder: print a comment for a pull request, or write it"};
}

Option tries_option() { return {"--tries", Takes::one, "N", "About how many policies a search plays"}; }

std::int64_t tries_from(const Arguments& arguments, std::int64_t usual) {
  if (!arguments.has("--policy")) refuse_options(arguments, {"--tries"}, "--policy");
  return whole_option(arguments, "--tries", 1, 10'000'000).value_or(usual);
}

void refuse_options(const Arguments& arguments, const std::vector<std::string>& options, const std::string& are_for) {
  for (const std::string& option : options) {
    if (arguments.has(option))
      throw InputError(std::string{option}.append(" does nothing here"), "it is for " + are_for);
  }
}

LongWork::LongWork(const Arguments& arguments)
    : journal_(journal_path(arguments)),
      facilities_{library_, {jobs_from(arguments), [this](std::int64_t fights) { bar_.add(fights); }}, journal_},
      keep_what_is_finished_([this] {
        bar_.finish();
        if (journal_.save()) print_error("Interrupted. The same command resumes from here.\n");
      }) {
  if (journal_.is_resumed()) print_error("Resuming from the fights that an earlier run played.\n");
}

void LongWork::finish() {
  bar_.finish();
  journal_.save();
}

void LongWork::forget() {
  flush_output();
  journal_.discard();
}

Exit deliver(const Arguments& arguments, const Reports& reports) {
  if (reports.markdown.empty()) refuse_options(arguments, {"--markdown"}, "a comparison of a folder");
  if (reports.output_file.empty()) refuse_options(arguments, {"--output"}, "a search or a curve");
  const std::optional<std::string> markdown = arguments.one("--markdown");
  if (arguments.has("--json")) {
    Json json = reports.json;
    json["warnings"] = warnings_json(reports.warnings);
    print(dump(json));
  } else {
    print(markdown && markdown->empty() ? reports.markdown : text_of(reports));
  }
  if (markdown && !markdown->empty()) write_file(*markdown, reports.markdown);
  if (const auto file = arguments.one("--output")) write_file(*file, reports.output_file);
  if (const auto csv = arguments.one("--csv")) write_csv(*csv, reports.csv);
  if (const auto html = arguments.one("--html"))
    write_file(*html, html_page(reports.title, reports.lead, warnings_html(reports.warnings) + reports.html()));
  return reports.has_failed ? Exit::check_failed : Exit::ok;
}

}  // namespace spar::cli
