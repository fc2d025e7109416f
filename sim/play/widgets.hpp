// Operating the HUD, by pointer or by keyboard focus.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Whether the widget is on the screen and not under a modal; if not, a refusal is recorded.
bool can_reach(Fight& fight, Widget widget);

// What a click on the widget, or Enter while it has the focus, does.
void activate(Fight& fight, Widget widget);

// Tab, or with `backwards` Shift+Tab.
void move_focus(Fight& fight, bool backwards);

// Moves the focus along the inventory, scrolling it. False if the focus is elsewhere.
bool move_focus_in_inventory(Fight& fight, std::int32_t by);

// Lets go of a focused widget that is no longer on the screen, or is under a modal.
void drop_lost_focus(Fight& fight);

}  // namespace spar
