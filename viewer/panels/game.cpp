// The world with the HUD over it, the camera, and the mouse while the player is taken over.
#include <cmath>

#include "paint/painters.hpp"
#include "panels/panels.hpp"
#include "text/numbers.hpp"

namespace spar::viewer {
namespace {

// The game's screen is drawn at a whole scale if it fits, and shrunk if not. It stands on the panel's bottom edge.
Canvas screen_canvas(App& app, const Frame& panel, const Hud& hud) {
  const Frame screen = hud.screen.width > 0 ? hud.screen : Rect{0, 0, hud.viewport.x, hud.viewport.y};
  const Point viewport = screen.size;
  const float fits = std::min(panel.size.x / viewport.x, panel.size.y / viewport.y);
  const float scale = fits >= 1 ? std::floor(fits) : fits;
  const Point spare = panel.size - viewport * scale;
  return {*ImGui::GetWindowDrawList(), app.typeface,
          panel.corner + Point{std::round(spare.x / 2), std::round(spare.y)} - screen.corner * scale, scale};
}

Hud shown_hud(const App& app, const Moment& moment) {
  if (app.layouts_on == 0) return hud_of(moment.stage, moment.state);
  State state = moment.state;
  state.ui.layout = static_cast<Layout>((index_of(state.ui.layout) + app.layouts_on) % kNames<Layout>.size());
  return hud_of(moment.stage, state);
}

void move_camera(App& app, const Canvas& world, const Moment& moment) {
  Camera& camera = app.camera;
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered()) camera.zoom = std::clamp(camera.zoom * std::pow(1.25F, io.MouseWheel), 0.1F, 16.0F);
  if (app.session.takeover() != nullptr) return;
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    camera.centre = camera.centre - Point{io.MouseDelta} * (1 / world.scale);
    camera.follows = {};
  }
  if (!ImGui::IsItemClicked()) return;
  for (const ActorId id : moment.state.actors.ids()) {
    const Point offset = world.from_screen(io.MousePos) - moment.state.actors[id].pos;
    if (std::abs(offset.x) < 12 && std::abs(offset.y + 12) < 18) camera.follows = id;
  }
}

void play_with_mouse(Takeover& takeover, const Canvas& world, const Canvas& screen, const Hud& hud) {
  if (!ImGui::IsItemHovered()) return;
  const auto pixel_on = [](const Canvas& canvas) {
    const Point spot = canvas.from_screen(ImGui::GetIO().MousePos);
    return Pixel{static_cast<std::int32_t>(std::lround(spot.x)), static_cast<std::int32_t>(std::lround(spot.y))};
  };
  const Widget widget = hud.widget_at(pixel_on(screen));
  const bool is_on_hud = widget.kind != WidgetKind::none;
  const Pointer on_hud = is_on_hud ? Pointer{.at = PointsAt::widget, .widget = widget} : Pointer{};
  const Pointer in_world{.at = PointsAt::world,
                         .aim = {.point = clamped_to_floor(point(pixel_on(world).x, pixel_on(world).y))}};
  takeover.hover(on_hud);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) takeover.press_button(is_on_hud ? on_hud : in_world);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) takeover.release_button();
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right))
    takeover.input({.verb = Verb::right_click, .pointer = is_on_hud ? on_hud : in_world});
}

void draw_banners(App& app, std::size_t side, const Frame& panel) {
  const Session& session = app.session;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.ChannelsSplit(2);
  list.ChannelsSetCurrent(1);
  ImGui::SetCursorScreenPos(panel.corner + Point{8, 4});
  if (session.sides() > 1) label(app, (side == 0 ? "A: " : "B: ") + session.file(side).filename().string());
  if (const std::optional<Divergence>& drift = session.drift(side)) {
    paragraph(app, "Shown as recorded. Today's rules play it differently from " + format_time(drift->time) + ".",
              theme::kDiverged);
  }
  if (side == 0 && session.takeover() != nullptr)
    paragraph(app, "You are playing. F2 stops; Ctrl+S saves a scenario.", theme::kGood);
  if (side == 0 && !session.notice.text.empty())
    paragraph(app, session.notice.text, session.notice.is_error ? theme::kBad : theme::kGood);
  list.ChannelsSetCurrent(0);
  const float height = ImGui::GetCursorScreenPos().y - panel.corner.y;
  if (height > 8) window_canvas(app).fill({panel.corner, {panel.size.x, height}}, ink_of(0x000000, 0.75F));
  list.ChannelsMerge();
}

}  // namespace

void draw_game(App& app, std::size_t side) {
  const Moment moment = app.session.moment(side);
  const Frame panel{ImGui::GetWindowPos(), ImGui::GetWindowSize()};
  ImGui::PushClipRect(panel.corner, panel.far_corner(), false);
  ImGui::SetCursorScreenPos(panel.corner);
  ImGui::InvisibleButton("world", panel.size);

  Camera& camera = app.camera;
  if (moment.state.actors.holds(camera.follows)) camera.centre = moment.state.actors[camera.follows].pos;
  const Hud hud = shown_hud(app, moment);
  const float scale = camera.zoom * std::clamp(std::min(panel.size.x / 900, panel.size.y / 600), 0.5F, 1.0F);
  const Canvas world{*ImGui::GetWindowDrawList(), app.typeface, panel.centre() - camera.centre * scale, scale};
  const Canvas screen = screen_canvas(app, panel, hud);
  move_camera(app, world, moment);
  if (side == 0 && app.session.takeover() != nullptr) play_with_mouse(*app.session.takeover(), world, screen, hud);

  paint_floor(world, moment);
  paint_zones(world, moment);
  paint_attacks(world, moment);
  paint_ghosts(world, moment);
  paint_bodies(world, moment);
  paint_projectiles(world, moment);
  paint_aftermath(world, moment);
  paint_hud(&world, screen, hud);
  if (side > 0) window_canvas(app).fill({panel.corner, {2, panel.size.y}}, ink_of(0x000000));
  draw_banners(app, side, panel);
  ImGui::PopClipRect();
}

}  // namespace spar::viewer
