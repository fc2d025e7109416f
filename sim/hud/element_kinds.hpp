#pragma once

#include <array>
#include <string_view>

namespace spar {

// What the id of an element of a fight's HUD can be, up to its first dot.
constexpr auto kElementKinds = std::to_array<std::string_view>(
    {"ability",     "avatar",    "backdrop",  "bar",    "character", "charge",    "close",   "combo",    "confirm",
     "divider",     "drawer",    "gear",      "health", "heart",     "hearts",    "hp",      "icon",     "inventory",
     "item",        "layout",    "modal",     "mode",   "number",    "objective", "prompt",  "resource", "room",
     "scroll_back", "scroll_on", "scrollbar", "shield", "slot",      "telegraph", "tooltip", "tray"});

}  // namespace spar
