// Goldens as each version of the format stored them, through the real program.
#include "support/project.hpp"

namespace spar {
namespace {

class GoldenVersions : public Project {
 protected:
  void SetUp() override { must("cp -r $SOURCE/tests/fixtures/goldens/* ."); }

  void use_version(const std::string& version) { must("rm -rf golden; cp -r " + version + " golden"); }

  // What `spar test` says once sed has edited the goldens of a version.
  Output test_edited(const std::string& version, const std::string& edit) {
    use_version(version);
    must("sed -i '" + edit + "' golden/*; ! diff -rq golden " + version);
    return sh("spar test");
  }
};

TEST_F(GoldenVersions, EachPassesAndIsLeftAsItIs) {
  for (const std::string version : {"1", "2"}) {
    use_version(version);
    EXPECT_THAT(must("spar test && diff -r golden " + version), HasSubstr("2 passed"));
  }
}

TEST_F(GoldenVersions, UpdateWritesTheNewestEvenWhereTheOldOnePasses) {
  use_version("1");
  EXPECT_THAT(must("spar test --update && diff -r golden 2"), HasSubstr("wrote golden/bar.golden"));
  EXPECT_THAT(must("spar test --update"), Not(HasSubstr("wrote")));
}

TEST_F(GoldenVersions, OnlyVersion2IsCheckedOnTheCorrectedFields) {
  for (const std::string edit :
       {"/tooltip/s/fill=#./fill=#f/", "/mode.badge/s/ink=#./ink=#1/", "/scrollbar/s/fill=#./fill=#f/",
        "/^  inventory/s/Inventory/Bag/", "/ability.surge /s/fill=#./fill=#1/", "/scroll_on/s/ icon=/ icon=x/"}) {
    EXPECT_EQ(test_edited("1", edit).exit, 0) << edit;
    EXPECT_EQ(test_edited("2", edit).exit, 1) << edit;
  }
}

TEST_F(GoldenVersions, Version1FailsOnAnyOtherDifference) {
  for (const std::string edit :
       {"/tooltip/s/border=#6/border=#7/", "/tooltip/d", "/tooltip/p", "/tooltip/s/$/ /", "/tooltip/s/ fill/  fill/",
        "/mode.badge/s/text=Q/text=W/", "/ability.cleave /s/fill=#./fill=#1/", "/ability.surge /s/value=1/value=2/",
        "/mode.icon/s/frame=6/frame=7/", "/mode.icon/{/opacity/!s/👊/💥/}",
        "/mode.icon/{/opacity/!s/scale=110/scale=90/}", "s/gains a/gains z/"}) {
    EXPECT_EQ(test_edited("1", edit).exit, 1) << edit;
  }
}

TEST_F(GoldenVersions, AFailureOfVersion1NamesNoCorrectedField) {
  const std::string report = test_edited("1", "/tooltip/s/border=#6/border=#7/").out;
  EXPECT_THAT(report, HasSubstr("tooltip border is `#666666`, was `#766666`"));
  EXPECT_THAT(report, Not(HasSubstr("fill")));
}

}  // namespace
}  // namespace spar
