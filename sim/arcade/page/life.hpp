// The page's animations. Each is a function of the time, and of the roster's seed.
#pragma once

#include "page/sheet.hpp"
#include "text/phrases.hpp"

namespace spar {

// From 0 to 100, and then it stays there.
std::int32_t progress_since(Millis now, Millis began, Millis length);

// A character's face within `frame`: floating, looking at the pointer, bouncing or dancing.
void add_face(Sheet& sheet, const std::string& id, ContenderId contender, const Rect& frame, const std::string& emoji,
              bool is_hovered);

bool is_celebrating(const PageState& state, ContenderId contender);

// As they count up after a match.
Figures figures_now(const Sheet& sheet, ContenderId contender);

// For the outline of what wants attention.
Colour pulse_at(Millis time);

// A speech bubble that pops open from its tail, on the left. `lines` fit it.
void add_bubble(Sheet& sheet, const std::string& id, const Rect& rect, const std::vector<std::string>& lines,
                Millis since);

void add_confetti(Sheet& sheet);

}  // namespace spar
