#include "run/json.hpp"
#include "support/project.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

class ReleasedFiles : public Project {
 protected:
  ReleasedFiles() { must("cp -r $SOURCE/tests/fixtures/v1/everything/* ."); }

  // Whatever `now` changed or lacks; it may have more.
  static Json losses(const Json& released, const Json& now) {
    Json lost = Json::array();
    for (const Json& change : Json::diff(released, now)) {
      if (change["op"] != "add") lost.push_back(change);
    }
    return lost;
  }
};

TEST_F(ReleasedFiles, ATraceShowsWhatWasRecorded) {
  const auto records_in = [](const std::string& text) {
    Json records = Json::array();
    for (const std::string_view line : split(trimmed(text), '\n')) {
      records.push_back(Json::parse(line));
      records.back().erase("hash");  // Of the state as one version of spar lays it out.
    }
    return records;
  };
  const Json released = records_in(read("everything.jsonl"));
  const Json now = records_in(must("spar trace dump everything.trace"));
  EXPECT_EQ(now.size(), released.size());
  EXPECT_EQ(losses(released, now), Json::array());
  EXPECT_THAT(must("spar trace dump failing.trace --states"), HasSubstr(R"("type":"failure")"));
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
  for (const std::string kind : {"batch", "sweep", "compare"}) {
    const Json now = Json::parse(must("spar merge --json " + kind + "/*.part"));
    EXPECT_EQ(losses(without_intervals(Json::parse(read(kind + ".json"))), without_intervals(now)), Json::array());
  }
}

}  // namespace
}  // namespace spar
