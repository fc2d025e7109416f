#include "run/json.hpp"
#include "support/project.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

// Whether `now` has all of `released`; its maps may have more keys.
// NOLINTNEXTLINE(misc-no-recursion)
bool keeps(const Json& now, const Json& released) {
  if (!released.is_object() || !now.is_object()) return now == released;
  // NOLINTNEXTLINE(readability-use-anyofallof): items() is no range to the standard algorithms.
  for (const auto& [key, value] : released.items()) {
    if (!now.contains(key) || !keeps(now[key], value)) return false;
  }
  return true;
}

class ReleasedFiles : public Project {
 protected:
  ReleasedFiles() { must("cp -r $SOURCE/tests/fixtures/v1/everything/* ."); }

  void expect_the_same_dump(const std::string& name, const std::string& options) const {
    const std::string then = must("gzip -dc " + name + ".jsonl.gz");
    const std::string today = must("spar trace dump " + name + ".trace " + options);
    const std::vector<std::string_view> released = split(trimmed(then), '\n');
    const std::vector<std::string_view> now = split(trimmed(today), '\n');
    ASSERT_EQ(now.size(), released.size()) << name;
    const auto is_frame = [&](std::size_t line) { return released[line].starts_with(R"({"type":"frame")"); };
    for (std::size_t line = 0; line < now.size(); ++line) {
      // Parsing them all is slow, so of the frames in which nothing happens, only a sample is compared.
      if (line % 8 != 0 && is_frame(line) && is_frame(line - 1)) continue;
      const Json was = Json::parse(released[line]);
      const Json is = Json::parse(now[line]);
      ASSERT_TRUE(keeps(is, was)) << name << ":" << line + 1 << Json::diff(was, is);
    }
  }
};

TEST_F(ReleasedFiles, ATraceShowsWhatWasRecorded) {
  for (const char* const name : {"everything", "the-rest", "ability-hud"}) expect_the_same_dump(name, "--states");
  expect_the_same_dump("failing", "");
  EXPECT_THAT(must("gzip -dc failing.jsonl.gz | tail -n 1"), HasSubstr(R"("type":"failure")"));
}

TEST_F(ReleasedFiles, ATraceThatPlaysAsItDidVerifies) {
  EXPECT_THAT(must("spar trace verify ability-hud.trace"), HasSubstr("plays as recorded"));
}

TEST_F(ReleasedFiles, ATraceThatPlaysDifferentlySaysSo) {
  const Output output = sh("spar trace verify everything.trace");
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out, HasSubstr("rules version 2 first plays this differently from its recording under version 1"));
}

TEST_F(ReleasedFiles, PartsMergeToTheSameCountsAndMeans) {
  const auto without_intervals = [](const Json& report) {
    const Json all = report.flatten();
    Json kept;
    for (const auto& [path, value] : all.items()) {
      if (path.find("/ci95") == std::string::npos && !path.starts_with("/findings")) kept[path] = value;
    }
    return kept;
  };
  for (const std::string kind : {"batch", "sweep", "compare", "variants"}) {
    const Json released = without_intervals(Json::parse(read(kind + ".json")));
    const Json now = without_intervals(Json::parse(must("spar merge --json --html out.html " + kind + "/*.part")));
    EXPECT_TRUE(keeps(now, released)) << Json::diff(released, now);
  }
}

TEST_F(ReleasedFiles, PartsDoNotMergeWithThosePlayedByOtherRules) {
  must("spar batch scenarios/everything.yaml -n 20 --shard 2/2 --out new.part");
  for (const char* const parts : {"new.part batch/1-of-2.part",
                                  "$SOURCE/tests/fixtures/v2/league-parts/2-of-2.part "
                                  "$SOURCE/tests/fixtures/v1/arcade/parts/1-of-2.part"}) {
    const Output output = sh(std::string{"spar merge "} + parts);
    EXPECT_EQ(output.exit, 2);
    EXPECT_THAT(output.err, HasSubstr("played by rules version 1, not 2; play the shards of version 1 again"));
  }
}

using Version2Files = Project;

TEST_F(Version2Files, ATraceShowsThingsSummonsWavesAndStats) {
  must("spar trace dump $SOURCE/tests/fixtures/v2/skirmish.trace --states > dump");
  EXPECT_EQ(Json::parse(must("head -n 1 dump"))["format"], 2);
  const auto state_at = [&](int time) {
    return Json::parse(must(R"(grep '"frame","time":)" + std::to_string(time) + ",' dump"))["state"];
  };
  EXPECT_EQ(state_at(0)["projectiles"], 1);
  EXPECT_EQ(state_at(0)["player"]["stats"]["power"], 20);
  EXPECT_EQ(state_at(600)["zones"], 1);
  EXPECT_EQ(state_at(600)["npcs"]["post"]["hp"], 978.5);
  EXPECT_FALSE(state_at(600)["npcs"].contains("rat_2"));
  EXPECT_EQ(state_at(1100)["npcs"]["rat_2"]["max_hp"], 200);
  EXPECT_EQ(state_at(1100)["npcs"]["wolf_1"]["stats"]["power"], 10);
}

// This fails if a value is put into the middle of a stored enum, or a stored field gets another default.
TEST_F(Version2Files, AStoredScenarioStillMeansWhatItsFileDoes) {
  must("cp -r $SOURCE/tests/fixtures/v2/* .; spar run scenarios/skirmish.yaml --trace new.trace");
  const Output output = sh("spar trace diff skirmish.trace new.trace");
  EXPECT_THAT(output.out, StartsWith("The "));
  EXPECT_THAT(output.out, Not(HasSubstr("set up differently")));
}

}  // namespace
}  // namespace spar
