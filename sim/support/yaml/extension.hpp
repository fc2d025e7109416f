#pragma once

#include <string_view>

namespace spar {

constexpr bool is_yaml_extension(std::string_view extension) { return extension == ".yaml" || extension == ".yml"; }

}  // namespace spar
