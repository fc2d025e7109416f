// The parts of the window, and the look that they share.
#pragma once

#include "app.hpp"

namespace spar::viewer {

namespace theme {
constexpr std::uint32_t kText = 0xdde1ec;
constexpr std::uint32_t kDim = 0x848ba3;
constexpr std::uint32_t kChanged = 0xffd24a;
constexpr std::uint32_t kBad = 0xff6b6b;
constexpr std::uint32_t kGood = 0x6bdc8a;
constexpr std::uint32_t kDiverged = 0xe07bff;
}  // namespace theme

constexpr float kLaneHeight = 40;

void draw_toolbar(App& app);
void draw_game(App& app, std::size_t side);
void draw_timeline(App& app);
void draw_inspector(App& app);
void draw_checks(App& app);
void draw_log(App& app);
void draw_style_lab(App& app);
void draw_dialog(App& app);

bool has_problems(Session& session);

// Users' text goes through these, since ImGui's own cannot draw emoji.
void label(App& app, std::string_view text, std::uint32_t colour = theme::kText);
void paragraph(App& app, std::string_view text, std::uint32_t colour = theme::kText);

// The current window, in screen pixels.
inline Canvas window_canvas(App& app) { return {*ImGui::GetWindowDrawList(), app.typeface}; }

}  // namespace spar::viewer
