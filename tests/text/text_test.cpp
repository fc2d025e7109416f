#include "support/scenes.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

TEST(Numbers, DurationsTakeUnits) {
  EXPECT_EQ(parse_milliseconds("1.5s"), 1500);
  EXPECT_EQ(parse_milliseconds("500 MS"), 500);
  EXPECT_EQ(parse_milliseconds("010"), 10);
  EXPECT_EQ(parse_milliseconds(".25min"), 15'000);
  for (const char* const bad : {"1.5", "0.5ms", "1,5s", "5 parsecs", "s", "", "1e3", "99999999999999999999"}) {
    EXPECT_THROW(parse_milliseconds(bad), BadValue) << bad;
  }
}

TEST(Numbers, ABareChanceIsAmbiguous) {
  EXPECT_EQ(parse_percent("12.5 %"), 125'000);
  EXPECT_THROW(parse_percent("0.25"), BadValue);
  EXPECT_THROW(parse_percent("25"), BadValue);
}

TEST(Numbers, EveryLengthReadsBackAsItself) {
  for (Length length{-70'000}; length.raw < 70'000; length.raw += 7)
    ASSERT_EQ(parse_length(format_length(length)).raw, length.raw);
  EXPECT_EQ(format_length(parse_length("0.1px")), "0.1");
}

TEST(Escape, TextStaysText) {
  EXPECT_EQ(spelt_out("a\x1b[0m\n\xff\u00a0é"), "a\\u001b[0m\\n\\xff\\u00a0é");
  EXPECT_EQ(markup_escaped("<b a=\"'\">&\x01"), "&#60;b a=&#34;&#39;&#34;&#62;&#38;\\u0001");
  EXPECT_EQ(csv_cell("=1+1"), "'=1+1");
  EXPECT_EQ(csv_cell("-1.5"), "-1.5");
  EXPECT_EQ(csv_cell("a,\"b\""), "\"a,\"\"b\"\"\"");
  EXPECT_EQ(shell_word("it's $x"), "'it'\\''s $x'");
  EXPECT_EQ(shell_word("a\nb"), "$'a\\x0ab'");
}

TEST(Escape, ReportsKeepWhatNamesHoldButGoldensAndErrorsSpellItOut) {
  for (const std::string name : {"Garde\u00a0: coup", "Quoi\u202f?", "می\u200cزند", "山田\u3000太郎", "א\u200f!"}) {
    EXPECT_EQ(printable(name), name);
    EXPECT_EQ(markup_escaped(name), name);
    EXPECT_EQ(csv_cell(name), name);
  }
  EXPECT_EQ(printable("a\u2028\u009b\xff"), "a\\u2028\\u009b\\xff");
  EXPECT_EQ(word_or_quoted("a\u00a0b"), "\"a\\u00a0b\"");
  EXPECT_EQ(ticked("hp\u200c"), "`hp\\u200c`");
}

TEST(Escape, YamlScalarsReadBack) {
  for (const char* const text : {"plain", "a: b", "#x", "null", "~", " lead", "q\"uo'te\\", "line\nbreak", "é😀", "[x]",
                                 "-", "*a", "\u00a0", ""}) {
    EXPECT_EQ(scenario_from("{title: " + yaml_scalar(text) + "}").title, text);
  }
}

TEST(Unicode, WidthIsInTerminalColumns) {
  EXPECT_EQ(display_width("Zoe\u0308"), 3U);
  EXPECT_EQ(display_width("👊⚔️"), 4U);
  EXPECT_EQ(display_width("👩‍🚀"), 2U);
  EXPECT_EQ(folded("ZOE\u0308"), folded("zoë"));
}

TEST(Phrases, HintsNameTheClosestOrListTheChoices) {
  EXPECT_EQ(hint_for("cooldwon", {"damage", "cooldown"}), "did you mean `cooldown`?");
  EXPECT_EQ(hint_for("speed", {"damage", "cooldown"}), "choose from: damage, cooldown");
  EXPECT_EQ(counted(-1234567, "fight"), "-1,234,567 fights");
  EXPECT_EQ(counted(1, "ability") + ", " + counted(1000, "ability"), "1 ability, 1,000 abilities");
  EXPECT_EQ(counted(2, "day") + ", " + counted(0, "match") + ", " + counted(2, "loss"), "2 days, 0 matches, 2 losses");
}

}  // namespace
}  // namespace spar
