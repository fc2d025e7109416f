#pragma once

#include <string_view>

namespace spar {

// A row of the table that CMake's spar_embed_text writes.
struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

}  // namespace spar
