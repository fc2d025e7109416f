#include "fuzz/readers.hpp"

#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(Readers, EachAcceptsASeedSoThatFuzzingStartsInsideIt) {
  for (const Reader& reader : readers())
    EXPECT_TRUE(std::ranges::any_of(reader.seeds(), [&](const std::string& seed) { return accepts(reader, seed); }))
        << reader.name;
}

// In a checked build, an index out of range throws.
TEST(Readers, AStoredFileWithOneFieldChangedIsRefusedOrIsSafeToShowAndPlay) {
  for (const auto& [name, changes] : {std::pair{"states", 400U}, {"traces", 30U}}) {
    const Reader& reader = *std::ranges::find(readers(), name, &Reader::name);
    const std::vector<std::string> seeds = reader.seeds();
    for (const std::string& seed : seeds) ASSERT_TRUE(accepts(reader, seed)) << name;
    unsigned accepted = 0;
    for (unsigned change = 0; change < changes; ++change) {
      const std::string input = reader.mutate(seeds[change % seeds.size()], change);
      EXPECT_NO_THROW(accepted += accepts(reader, input) ? 1U : 0U) << name << " " << change;
    }
    EXPECT_GT(accepted, changes / 10);
    EXPECT_LT(accepted, changes);
  }
}

TEST(Readers, WhatOnceBrokeThemNoLongerDoes) {
  int inputs = 0;
  for (const fs::directory_entry& file : fs::directory_iterator{source_path("tests/fixtures/fuzz")}) {
    const std::string name = file.path().filename().string();
    const auto reader = std::ranges::find(readers(), name.substr(0, name.find('-')), &Reader::name);
    ASSERT_NE(reader, readers().end()) << name;
    EXPECT_NO_THROW(accepts(*reader, read_file(file, kMebibyte))) << name;
    ++inputs;
  }
  EXPECT_GT(inputs, 0);
}

}  // namespace
}  // namespace spar
