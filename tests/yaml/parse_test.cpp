#include <fmt/format.h>

#include "support/scenes.hpp"

namespace spar {
namespace {

std::string flow_of(std::string_view bytes) {
  Problems problems;
  const NodePtr root = parse_yaml(decode_text("test.yaml", bytes), problems);
  problems.throw_if_any();
  return to_flow_text(*root);
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int copy = 0; copy < count; ++copy) all += text;
  return all;
}

TEST(Yaml, OrdinaryFormsReadAlike) {
  using std::string_view_literals::operator""sv;
  for (const std::string_view form :
       {"a: é\nb: 2\n"sv, "a: é\r\nb: 2\r\n"sv, "a: é\rb: 2"sv,
        "\xef\xbb\xbf"
        "a: é\nb: 2"sv,
        "---\na: é\nb: 2\n...\n"sv, "a: é\nb: 2\n---\n"sv, "  a: é\n  b: 2\n"sv, "a: 'é'\nb:\t\"2\"  # note\n\t\n#"sv,
        "\xff\xfe"
        "a\0:\0 \0\xe9\0\n\0b\0:\0 \0"
        "2\0"sv,
        "\xfe\xff\0a\0:\0 \0\xe9\0\n\0b\0:\0 \0"
        "2"sv}) {
    EXPECT_EQ(flow_of(form), "{a: é, b: 2}");
  }
}

TEST(Yaml, WhatOtherProgramsWriteReadsAsItWasMeant) {
  const std::vector<std::array<std::string, 2>> cases{{R"("\ud83e\udd89 \uD83D\uDC4A")", "🦉 👊"},
                                                      {R"(&a "\\\ud83e\udd89")", "\\🦉"},
                                                      {R"("\\ud83e")", R"(\ud83e)"},
                                                      {R"('\ud83e\udd89')", R"(\ud83e\udd89)"},
                                                      {R"(C:\udd89 "x")", R"(C:\udd89 "x")"},
                                                      {R"("a\_b\Nc à")", "a\u00a0b\u0085c à"},
                                                      {"is he out?", "is he out?"},
                                                      {"Quoi ? Déjà ?", "Quoi ? Déjà ?"},
                                                      {"?", "?"},
                                                      {"'why?'", "why?"}};
  for (const auto& [typed, meant] : cases) {
    for (const std::string& yaml : {"title: " + typed, "{title: " + typed + "}", "{\n\t\"title\":\t" + typed + "\n}"})
      EXPECT_EQ(scenario_from(yaml).title, meant) << yaml;
  }
  EXPECT_EQ(flow_of("? a\n: [b?, {? c : d}]"), "{a: [\"b?\", {c: d}]}");
  EXPECT_EQ(flow_of("[\n\t[\n\t\t1\n\t],\n\t{\n\t\t\"a\": \"]\"\n\t}\n]"), "[[1], {a: \"]\"}]");
}

TEST(Yaml, ASeedMayBeHexadecimal) {
  EXPECT_EQ(scenario_from("seed: 0xC0FFEE").stage.seed, 12'648'430U);
  EXPECT_EQ(scenario_from("seed: 0xffffffffffffffff").stage.seed, UINT64_MAX);
  EXPECT_EQ(scenario_from("seed: 010").stage.seed, 10U);
  for (const std::string bad : {"0x", "0x-1", "0x10000000000000000", "c0ffee"})
    EXPECT_THAT(load_errors("seed: " + bad), HasSubstr("not a whole number")) << bad;
}

TEST(Yaml, MergeKeysYieldToOwnAndEarlierKeys) {
  EXPECT_EQ(flow_of("[&x {a: 1, b: 1}, &y {b: 2, c: 2}, {<<: [*x, *y], a: 3}]"),
            "[{a: 1, b: 1}, {b: 2, c: 2}, {a: 3, b: 1, c: 2}]");
}

TEST(Yaml, WhatTheParserWouldMisreadNamesItsCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"title: a\n---\ntitle: b\n", ":2:", "second YAML document"},
      {"  title: a\nseed: 1\n", ":2:", "indentation"},
      {"title: \"open\nseed: 1\n", ":1:8:", "quote is never closed"},
      {"seed: 1\ntitle: 'open", ":2:8:", "quote is never closed"},
      {"player: {hp: 5\nseed: 1\n", ":1:9:", "bracket is never closed"},
      {"```yaml\nseed: 1\n```", ":1:1:", "code fence"},
      {"seed:\u00a01", ":1:6:", "no-break space"},
      {",", ":1:", "comma"},
      {"tags: [a]\nplayer:\n\thp: 5", ":3:1:", "a tab"},
      {R"(title: "a \ud83e b")", ":1:8:", "half of a surrogate pair"},
      {R"(title: "\udd89\ud83e")", ":1:8:", "half of a surrogate pair"},
      {"title: a\n<<<<<<< HEAD\nseed: 1\n=======\nseed: 2\n>>>>>>> theirs\n", ":2:1:", "merge marker"},
      {"seed: 2\n>>>>>>> theirs\n", ":2:1:", "merge marker"},
      {"spar golden 1\n\nend at 0ms\n", ": error", "this is a golden"},
      {std::string{"\xff\xfe"
                   "a\0\n\0\x3e\xd8"
                   "b\0",
                   10},
       ":2:1:", "encoding"},
      {"title: caf\xe9\n", ":1:11:", "encoding"},
      {std::string{"t\0i\0", 4}, ":1:", "encoding"},
      {"title: a\x04\nseed: x", ":1:9:", "control character"},
      {"title: *nothing", ":1:", "anchor"},
      {"title:\nseed: 1", ":1:", "missing"},
      {"script: [{at: 1,5s, press: Q}]", ":1:", "`1,5s` has a comma"},
      {"duration: 1,5s", ":1:11:", "comma"},
      {"tags: " + repeated("[", 65) + repeated("]", 65), ":1:", "64 levels"},
      {repeated("[", 4'000'000), ":1:", "64 levels"}};
  for (const auto& [yaml, place, cause] : cases) {
    EXPECT_THAT(load_errors(yaml), StartsWith("test.yaml" + place)) << cause;
    EXPECT_THAT(load_errors(yaml), HasSubstr(cause));
  }
}

TEST(Yaml, AliasesCountTowardsTheLimits) {
  std::string wide = "a0: &a0 [x]\n";
  std::string deep = wide;
  for (int level = 1; level < 70; ++level) {
    wide += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
    deep += fmt::format("a{0}: &a{0} [*a{1}]\n", level, level - 1);
  }
  EXPECT_THAT(load_errors(wide), HasSubstr("2 million nodes"));
  EXPECT_THAT(load_errors(deep), HasSubstr("64 levels"));
}

}  // namespace
}  // namespace spar
