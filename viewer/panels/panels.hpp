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
constexpr std::uint32_t kLink = 0x8fc1ff;
}  // namespace theme

constexpr float kRowHeight = kPanelTextSize + 3;

void draw_toolbar(App& app);
void draw_game(App& app, std::size_t side);
void draw_timeline(App& app);
void draw_why(App& app);
void draw_checks(App& app);
void draw_inspector(App& app);
void draw_what_if(App& app);
void draw_log(App& app);
void draw_style_lab(App& app);
void draw_dialog(App& app);

// With every row in view.
float wanted_timeline_height(App& app);
bool has_problems(const Session& session);

// Users' text goes through these, since ImGui's own cannot draw emoji.
void label(App& app, std::string_view text, std::uint32_t colour = theme::kText);
void paragraph(App& app, std::string_view text, std::uint32_t colour = theme::kText);
// A paragraph that can be clicked, with room after it for a button of the given name. Returns which was.
enum class Click : std::uint8_t { none, row, button };
Click text_row(App& app, std::string_view text, std::uint32_t colour, bool is_chosen = false,
               const char* button = nullptr);

// A field as wide as the panel. True once Enter is pressed in it.
bool text_field(App& app, Field field, const char* hint, TextField& text);
// After a refusal the field keeps the keys, or the correction would be taken for shortcuts.
void end_entry(App& app, Field field, TextField& text, bool is_accepted);
template <std::size_t Size>
void set_text(std::array<char, Size>& field, std::string_view text) {
  field = {};
  text.copy(field.data(), Size - 1);
}

// Fills a child window with rows of any height, and draws only those in view. It scrolls by kRowHeight for each.
void long_list(std::size_t count, const std::function<void(std::size_t)>& draw_row);

// The current window, in screen pixels.
inline Canvas window_canvas(App& app) { return {*ImGui::GetWindowDrawList(), app.typeface}; }

}  // namespace spar::viewer
