#include "fuzz/readers.hpp"

#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(Readers, EachAcceptsASeedSoThatFuzzingStartsInsideIt) {
  for (const Reader& reader : readers())
    EXPECT_TRUE(std::ranges::any_of(reader.seeds(), [&](const std::string& seed) { return accepts(reader, seed); }))
        << reader.name;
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
