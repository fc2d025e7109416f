// libFuzzer's entry points. SPAR_READER names the reader, and its seeds are written to the folder in SPAR_CORPUS.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/base/encoding.hpp"
#include "fuzz/readers.hpp"
#include "io/files.hpp"

namespace {

// NOLINTBEGIN(concurrency-mt-unsafe): nothing sets a variable.
const spar::Reader& prepared_reader() {
  const char* const name = std::getenv("SPAR_READER");
  const char* const corpus = std::getenv("SPAR_CORPUS");
  const auto reader = std::ranges::find(spar::readers(), name != nullptr ? name : "", &spar::Reader::name);
  if (reader == spar::readers().end()) throw std::invalid_argument("SPAR_READER names no reader");
  if (corpus == nullptr) return *reader;
  for (int number = 0; const std::string& seed : reader->seeds())
    spar::write_file(spar::fs::path{corpus} / std::to_string(++number), seed);
  return *reader;
}
// NOLINTEND(concurrency-mt-unsafe)

const spar::Reader& chosen_reader() {
  static const spar::Reader& reader = prepared_reader();
  return reader;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  chosen_reader();
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  try {
    if (chosen_reader().mutate != nullptr && seed % 4 != 0) {
      return chosen_reader()
          .mutate({reinterpret_cast<const char*>(data), size}, seed)
          .copy(reinterpret_cast<char*>(data), room);
    }
  } catch (const spar::DecodeError&) {  // NOLINT(bugprone-empty-catch): its bytes are changed instead.
  }
  return LLVMFuzzerMutate(data, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  spar::accepts(chosen_reader(), {reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
