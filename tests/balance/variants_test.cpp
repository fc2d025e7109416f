#include "balance/variants.hpp"

#include <fmt/format.h>

#include "support/scenes.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

std::string rows_of(std::string_view csv) {
  try {
    const Axis axis = read_variants("sheet.csv", csv);
    std::vector<std::string> values;
    for (std::int64_t row = 0; row < axis.count; ++row) {
      for (const Override& change : axis.at(row).changes) values.push_back(change.path + "=" + change.value_text());
    }
    return joined(values, " ");
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Variants, ASpreadsheetReadsTheSameHoweverItWasSaved) {
  for (const std::string_view csv : {
           "name,abilities.jab.cooldown,player.hp\nquick,0.4s,80\nslow,1.5s,90\n",
           "\xef\xbb\xbfname;abilities.jab.cooldown;player.hp\r\nquick;0,4s;80\r\nslow;1,5s;90\r\n",
           "Jab ideas,,\n,,\nname,abilities.jab.cooldown,player.hp\nquick,\"0,4s\",80\n,,\nslow, 1.5s ,90",
           "name\tabilities.jab.cooldown (s)\tplayer.hp\nquick\t0.4\t80\nslow\t1,5\t90\n",
       }) {
    EXPECT_EQ(rows_of(csv), "abilities.jab.cooldown=0.4s player.hp=80 abilities.jab.cooldown=1.5s player.hp=90") << csv;
  }
}

TEST(Variants, AQuotedCellMayHoldAnySeparator) {
  for (const std::string note : {"slow;", "slow,", "slow|", "slow\t", ";", "a;\n"}) {
    EXPECT_EQ(rows_of("notes,player.hp\n\"" + note + "\",8\n"), "player.hp=8") << note;
    EXPECT_EQ(rows_of("notes;player.hp\n\"" + note + "\";8\n"), "player.hp=8") << note;
  }
  EXPECT_THAT(rows_of("notes,player.hp\na,1\n\"open,8\n"), StartsWith("sheet.csv:3:1: error: this quote is never"));
  EXPECT_THAT(rows_of("notes,\"player.hp\na,1\n"), StartsWith("sheet.csv:1:7: error: this quote is never"));
}

TEST(Variants, ARowThatStartsWithAHashIsACommentOnlyIfItHasNoValues) {
  const Axis axis = read_variants("sheet.csv", "name,player.hp\n# ideas\n# more,\n# 1 idea,8\n");
  ASSERT_EQ(axis.count, 1);
  EXPECT_EQ(axis.at(0).label, "# 1 idea");
  EXPECT_EQ(rows_of("player.hp,player.speed\n# 7,1\n8,2\n"), "player.hp=8 player.speed=2");
}

TEST(Variants, OnlyAMarkThatCouldGroupThousandsIsAmbiguous) {
  for (const std::string separator : {",", ";", "\t"}) {
    const auto read = [&](const char* cell) {
      return rows_of(fmt::format("name{0}player.speed\na{0}{1}", separator, cell));
    };
    for (const char* const cell : {"1.000", "\"1,000\"", "-120.500px/s", "1..2.000", "1.000.000"})
      EXPECT_THAT(read(cell), HasSubstr("is ambiguous")) << cell;
    EXPECT_EQ(read("0.125"), "player.speed=0.125");
    EXPECT_EQ(read("1.1250"), "player.speed=1.1250");
    EXPECT_EQ(read("\"1234,125\""), "player.speed=1234.125");
  }
}

TEST(Variants, ACodePageIsRefusedSinceNothingSaysWhichItIs) {
  EXPECT_THAT(rows_of("name,player.hp\n\xf3\xe4\xe0\xf0,8\n"), StartsWith("sheet.csv:2:1: error: unknown encoding"));
}

TEST(Variants, WhatCouldBeReadInTwoWaysIsNamed) {
  EXPECT_THAT(rows_of("player.hp;player.speed\n1,500;3\n"), StartsWith("sheet.csv:2:1: error: `1,500`"));
  EXPECT_THAT(rows_of("player.hp,player.speed\n80,1,5\n"), StartsWith("sheet.csv:2:6: error"));
  EXPECT_THAT(rows_of("name,player.hp\na,1\nb,2\nTotal,3\n"), HasSubstr("looks like a total"));
  EXPECT_THAT(rows_of("a,b\n1,2\n"), HasSubstr("no row has a path"));
}

}  // namespace
}  // namespace spar
