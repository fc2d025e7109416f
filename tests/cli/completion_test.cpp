#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

using Completion = Project;

TEST_F(Completion, BashOffersCommandsOptionsAndRuleSets) {
  EXPECT_EQ(must(R"(source <(spar completion bash)
offer() { COMP_WORDS=(spar "$@"); COMP_CWORD=$#; _spar || true; echo "${COMPREPLY[*]}"; }
offer t; offer career a; offer career play x --t; offer run --rules sw; offer run sc)"),
            "test trace tune\naccept\n--times\nswordsman swordsman-plus\n\n");
}

TEST_F(Completion, FishAndZshTakeTheirs) {
  EXPECT_THAT(must(R"(HOME=$PWD fish -c 'spar completion fish | source; complete -C "spar explore --min-"')"),
              StartsWith("--min-gap"));
  EXPECT_THAT(
      must(
          R"(HOME=$PWD zsh -fc 'autoload -U compinit; compinit -u; source <(spar completion zsh); echo $_comps[spar]')"),
      HasSubstr("_spar"));
}

}  // namespace
}  // namespace spar
