#include "golden/expansion.hpp"

#include <set>

#include "io/parallel.hpp"
#include "load/file_kind.hpp"
#include "load/inheritance.hpp"
#include "load/references.hpp"

namespace spar {
namespace {

bool may_be_a_base(const fs::path& file) { return file.filename().native().starts_with('_'); }

// Parsing is most of a suite's time, so the words are looked for first.
bool mentions(const fs::path& file, std::initializer_list<std::string_view> words) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return false;
  const SourcePtr source = read_text_file(file);
  return std::ranges::any_of(words,
                             [&](std::string_view word) { return source->text.find(word) != std::string::npos; });
}

class BaseFinder {
 public:
  explicit BaseFinder(BaseCache& cache) : cache_(cache) {}

  // By any file of its scenarios folder, whether that is in this run or not.
  bool is_extended(const fs::path& file) {
    const fs::path whole = fs::absolute(file).lexically_normal();
    const fs::path root = enclosing_scenarios_folder(whole).value_or(whole.parent_path());
    if (searched_.insert(root).second) {
      for (const fs::path& other :
           find_yaml_files(file.is_absolute() ? root : root.lexically_proximate(fs::current_path())))
        note(other);
    }
    return extended_.contains(real_path(file)) || std::ranges::any_of(broken_, [&](const std::string& text) {
             return text.find(file.filename().native()) != std::string::npos;
           });
  }

  void note(const fs::path& file) {
    SourcePtr source;
    try {
      if (!mentions(file, {"extends"})) return;
      source = read_text_file(file);
      const Document document = cache_.read(file);
      if (const Entry* const extends = document.root->find("extends"))
        extended_.insert(real_path(path_from(*extends->value)));
    } catch (const InputError&) {
      if (source) broken_.push_back(source->text);
    }
  }

 private:
  BaseCache& cache_;
  std::set<fs::path> searched_;
  std::set<fs::path> extended_;
  std::vector<std::string> broken_;  // A slip in a file must not turn its base into a test.
};

std::vector<Case> tests_in(Case file, BaseCache& cache) {
  try {
    if (!may_be_a_base(file.scenario) && !mentions(file.scenario, {"cases", "extends"})) return {file};
    const auto document = std::make_shared<const Document>(with_bases(cache.read(file.scenario), cache));
    const std::vector<CaseName> names =
        kind_of(*document) == FileKind::scenario ? cases_in(*document) : std::vector<CaseName>{};
    file.parsed = document;
    if (names.empty()) return {file};
    std::vector<Case> tests(names.size(), file);
    for (std::size_t index = 0; index < names.size(); ++index) {
      tests[index].chosen = names[index];
      tests[index].name += "." + names[index].name;
    }
    return tests;
  } catch (const InputError&) {
    return {file};
  }
}

}  // namespace

std::vector<Case> tests_in(const std::vector<Case>& files, std::size_t jobs) {
  BaseCache cache;
  std::vector<std::vector<Case>> by_file(files.size());
  parallel_for(files.size(), jobs,
               [&](std::size_t index, std::size_t /*worker*/) { by_file[index] = tests_in(files[index], cache); });
  BaseFinder bases{cache};
  if (std::ranges::any_of(files, may_be_a_base, &Case::scenario)) {
    for (const Case& file : files) bases.note(file.scenario);
  }
  std::vector<Case> tests;
  for (std::vector<Case>& own : by_file) {
    const Case& first = own.front();
    if (may_be_a_base(first.scenario) && first.parsed && kind_of(*first.parsed) == FileKind::scenario &&
        bases.is_extended(first.scenario))
      continue;
    std::ranges::move(own, std::back_inserter(tests));
  }
  return tests;
}

}  // namespace spar
