// Each reader of ours, with what is done to what it reads. Bad input must end in InputError, and in nothing worse.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace spar {

struct Reader {
  std::string_view name;
  void (*read)(std::string_view bytes);
  std::vector<std::string> (*seeds)();

  // For a binary format. Throws DecodeError.
  std::string (*mutate)(std::string_view bytes, std::uint64_t seed) = nullptr;
};

std::span<const Reader> readers();

// False if the reader refuses it, as it may.
bool accepts(const Reader& reader, std::string_view bytes);

}  // namespace spar
