#include "golden/last_failed.hpp"

#include <fmt/format.h>

#include <charconv>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::string_view kFailedHeader = "spar failed ";
constexpr int kFailedVersion = 1;

struct FailedList {
  int version = kFailedVersion;  // 0 if it is no such list.
  std::set<std::string> names;
};

fs::path list_path(const Case& checked) { return checked.results_root / "failed"; }
std::string listed_name(const Case& checked) { return printable(checked.name.string()); }

FailedList read_list(const fs::path& path) {
  if (std::error_code ignored; !fs::is_regular_file(path, ignored)) return {};
  // Not by read_file, or --watch would take each change of the list for a reason to run again.
  const std::string text = (std::ostringstream{} << std::ifstream{path}.rdbuf()).str();
  FailedList list{.version = 0};
  if (!text.starts_with(kFailedHeader)) return list;
  std::from_chars(text.data() + kFailedHeader.size(), text.data() + text.size(), list.version);
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::string_view line : std::span{lines}.subspan(1)) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!line.empty()) list.names.emplace(line);
  }
  return list;
}

void write_list(const fs::path& path, const std::set<std::string>& names) {
  std::error_code ignored;
  if (names.empty() && fs::remove(path, ignored)) return;
  std::string text = fmt::format("{}{}\n", kFailedHeader, kFailedVersion);
  for (const std::string& name : names) text += name + "\n";
  const bool had_folder = fs::exists(path.parent_path(), ignored);
  try {
    write_file(path, text);
  } catch (const InputError&) {
    if (!had_folder) fs::remove(path.parent_path(), ignored);
    throw;
  }
}

}  // namespace

std::vector<const Case*> those_that_failed(const std::vector<const Case*>& cases) {
  std::map<fs::path, FailedList> lists;
  std::vector<const Case*> failed;
  for (const Case* const each : cases) {
    const auto [entry, is_new] = lists.try_emplace(list_path(*each));
    auto& [path, list] = *entry;
    if (is_new) list = read_list(path);
    if (list.version < 1)
      throw file_error(path, "this is not a list of failed tests", "remove it, or run without --failed");
    if (list.version > kFailedVersion) {
      throw file_error(
          path, fmt::format("format version {} is newer than this spar reads ({})", list.version, kFailedVersion),
          "upgrade spar");
    }
    if (list.names.contains(listed_name(*each))) failed.push_back(each);
  }
  return failed;
}

void record_failures(const std::vector<CaseResult>& results) {
  std::map<fs::path, std::vector<const CaseResult*>> by_list;
  for (const CaseResult& result : results) {
    if (result.checked.problem.empty()) by_list[list_path(result.checked)].push_back(&result);
  }
  for (const auto& [path, own] : by_list) {
    const FailedList before = read_list(path);
    std::set<std::string> names = before.names;
    for (const CaseResult* const result : own) {
      names.erase(listed_name(result->checked));
      if (result->is_failure()) names.insert(listed_name(result->checked));
    }
    if (before.version > kFailedVersion || (before.version > 0 && names == before.names)) continue;
    write_list(path, names);
  }
}

}  // namespace spar
