#include "balance/variants.hpp"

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

TEST(Variants, WhatCouldBeReadInTwoWaysIsNamed) {
  EXPECT_THAT(rows_of("player.hp;player.speed\n1,500;3\n"), StartsWith("sheet.csv:2:1: error: `1,500`"));
  EXPECT_THAT(rows_of("player.hp,player.speed\n80,1,5\n"), StartsWith("sheet.csv:2:6: error"));
  EXPECT_THAT(rows_of("name,player.hp\na,1\nb,2\nTotal,3\n"), HasSubstr("looks like a total"));
  EXPECT_THAT(rows_of("a,b\n1,2\n"), HasSubstr("no row has a path"));
}

}  // namespace
}  // namespace spar
