#include <fmt/core.h>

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
