// The examples in the docs are true.
#include "support/project.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

struct CodeBlock {
  std::string language;
  std::string lead_in;  // The last line of prose before it.
  std::vector<std::string> lines;
};

std::vector<CodeBlock> code_blocks(const std::string& markdown) {
  std::vector<CodeBlock> blocks;
  std::string prose;
  bool is_inside = false;
  for (const std::string_view line : split(markdown, '\n')) {
    if (line.starts_with("```")) {
      if (!is_inside) blocks.push_back({std::string{line.substr(3)}, prose});
      is_inside = !is_inside;
      prose.clear();
    } else if (is_inside) {
      blocks.back().lines.emplace_back(line);
    } else if (!line.empty()) {
      prose = line;
    }
  }
  return blocks;
}

// `...` stands for any number of lines.
bool shows(std::span<const std::string> shown, std::span<const std::string_view> actual) {
  if (shown.empty()) return actual.empty();
  if (shown.front() == "...")
    return shows(shown.subspan(1), actual) || (!actual.empty() && shows(shown, actual.subspan(1)));
  return !actual.empty() && shown.front() == actual.front() && shows(shown.subspan(1), actual.subspan(1));
}

class Docs : public Project, public ::testing::WithParamInterface<const char*> {
 protected:
  // A block is saved under the name in "Save this as `NAME`:", if it has one.
  void try_file(const CodeBlock& block) {
    const std::string_view lead = block.lead_in;
    const bool is_named = lead.find("ave this as `") != std::string_view::npos;
    const std::string name = is_named ? std::string{split(lead, '`').rbegin()[1]} : "example." + block.language;
    write(directory_ / name, joined(block.lines, "\n") + "\n");
    if (block.language != "yaml") return;
    must("cd " + directory_.string() + "; spar check " + name);
    const auto has = [&](const char* key) { return std::ranges::count(block.lines, key) > 0; };
    const std::string each_case = "spar test --list --json " + name + " | jq -r .scenarios[].case | xargs -n 1 ";
    if (has("script:"))
      must("cd " + directory_.string() + "; " +
           (has("cases:") ? each_case + "spar run " + name + " --case" : "spar run " + name));
  }

  void try_console(const CodeBlock& block) {
    const auto is_command = [](const std::string& line) { return line.starts_with("$ "); };
    for (auto line = block.lines.begin(); line != block.lines.end();) {
      const std::string command = line->substr(2);
      const auto next = std::find_if(line + 1, block.lines.end(), is_command);
      const Output output = sh("export npm_config_offline=true; cd " + directory_.string() + "; " + command + " 2>&1");
      if (command.starts_with("cd ")) directory_ /= command.substr(3);
      std::vector<std::string_view> actual = split(output.out, '\n');
      actual.pop_back();
      EXPECT_TRUE(shows({line + 1, next}, actual)) << "$ " << command << "\n" << output.out;
      line = next;
    }
  }

 private:
  fs::path directory_ = ".";
};

TEST_P(Docs, ExamplesRunAsShown) {
  must("cp -r $SOURCE/scenarios $SOURCE/golden .; ln -s $SOURCE/js $SOURCE/tests .");
  const std::vector<CodeBlock> blocks = code_blocks(read_file(source_path(GetParam()), kMebibyte));
  ASSERT_THAT(blocks, Not(IsEmpty()));
  for (const CodeBlock& block : blocks) {
    if (block.language == "yaml" || block.lead_in.find("ave this as `") != std::string::npos) try_file(block);
    if (block.language == "console") try_console(block);
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Docs,
                         ::testing::Values("README.md", "docs/tutorial.md", "docs/format.md", "docs/balance.md",
                                           "docs/policies.md", "docs/world.md", "docs/own-kit.md", "docs/viewer.md",
                                           "docs/arcade.md", "docs/exploits.md", "docs/formulas.md", "docs/combat.md",
                                           "docs/things.md", "docs/own-game.md", "docs/audit.md", "docs/movement.md",
                                           "docs/suites.md", "docs/coverage.md"));

}  // namespace
}  // namespace spar
