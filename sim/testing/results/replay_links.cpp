#include "results/replay_links.hpp"

#include <fmt/format.h>

#include "golden/failure_trace.hpp"

namespace spar {
namespace {

std::string as_address(const fs::path& relative) {
  constexpr std::string_view kPlainInAddress = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._/";
  std::string address;
  for (const char byte : relative.generic_string()) {
    address += kPlainInAddress.find(byte) != std::string_view::npos
                   ? std::string{byte}
                   : fmt::format("%{:02X}", static_cast<std::uint8_t>(byte));
  }
  return address;
}

std::vector<std::size_t> failures_with_traces(const SuiteOutcome& outcome) {
  std::vector<std::size_t> failures;
  const std::vector<FailureGroup> groups = group_failures(outcome.results);
  for (const FailureGroup& group : groups) failures.push_back(group.members.front());
  for (const FailureGroup& group : groups)
    failures.insert(failures.end(), group.members.begin() + 1, group.members.end());
  std::erase_if(failures, [&](std::size_t index) { return outcome.results[index].trace.empty(); });
  return failures;
}

}  // namespace

ReplayLinks write_replay_pages(const SuiteOutcome& outcome, const std::optional<BlankPage>& blank,
                               const fs::path& report) {
  std::vector<std::size_t> failures = failures_with_traces(outcome);
  if (failures.empty()) return {};
  if (!blank) return {.note = fmt::format("To link each failure to its replay, {}.", kHowToGetThePage)};
  ReplayLinks links;
  if (failures.size() > kMostReplayPages) {
    failures.resize(kMostReplayPages);
    links.note = fmt::format("Only {} failures link to a replay. For any other, give its trace to spar share.",
                             kMostReplayPages);
  }
  for (const std::size_t index : failures) {
    const CaseResult& result = outcome.results[index];
    const fs::path page = page_beside(result.trace);
    write_file(page, blank->filled(heading_of(result), read_archive_file(result.trace)));
    links.by_result[index] = as_address(real_path(page).lexically_proximate(real_path(report).parent_path())) +
                             "#at=" + format_time(result.shown_at);
  }
  return links;
}

}  // namespace spar
