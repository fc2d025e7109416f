// HUD fields that an older spar got wrong, and on which its goldens are therefore not checked.
#pragma once

#include <string>
#include <string_view>

namespace spar {

// The golden, with each field that was corrected after its version taken from `actual`. Every other byte is kept.
std::string with_corrections(std::string_view golden, std::string_view actual);

}  // namespace spar
