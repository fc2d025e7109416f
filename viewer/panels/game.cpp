// The world with the HUD over it, the camera, and the mouse while the player is taken over.
#include <fmt/format.h>

#include <cmath>

#include "paint/painters.hpp"
#include "panels/panels.hpp"
#include "text/phrases.hpp"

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
  const auto hud_in = app.shows_tokens ? screen_hud_of : hud_of;
  if (app.layouts_on == 0) return hud_in(moment.stage, moment.state);
  State state = moment.state;
  state.ui.layout = static_cast<Layout>((index_of(state.ui.layout) + app.layouts_on) % kNames<Layout>.size());
  return hud_in(moment.stage, state);
}

// A small panel shows as much of the floor as a large one, down to half the size.
float scale_for_panel(const Frame& panel) {
  return std::clamp(std::min(panel.size.x / 900, panel.size.y / 600), 0.5F, 1.0F);
}

void aim_camera(Camera& camera, const Moment& moment, const Frame& panel) {
  if (moment.state.actors.holds(camera.follows)) camera.centre = moment.state.actors[camera.follows].pos;
  if (!camera.shows_everyone) return;
  const Box ground = ground_in_use(moment.stage, moment.state);
  const Point size = ground.size();
  const Point room{panel.size.x - 16, panel.size.y * 0.88F - 36};
  const float fits = std::clamp(std::min(room.x / size.x, room.y / size.y), 0.05F, 4.0F);
  // In notches, so that it holds still while people mill about.
  const float scale = std::pow(1.1F, std::floor(std::log(fits) / std::log(1.1F)));
  camera.zoom = scale / scale_for_panel(panel);
  camera.centre = Point{ground.centre()} + Point{0, (panel.size.y * 0.06F - 14) / scale};
}

void move_camera(App& app, const Canvas& world, const Moment& moment, std::size_t side, const Look& look) {
  Camera& camera = app.camera;
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) zoom_world(camera, std::pow(1.25F, io.MouseWheel));
  if (app.session.takeover() != nullptr) return;
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
    camera = {.centre = camera.centre - Point{io.MouseDelta} * (1 / world.scale), .zoom = camera.zoom, .follows = {}};
  if (!ImGui::IsItemClicked()) return;
  const Point spot = world.from_screen(io.MousePos);
  float nearest = INFINITY;
  for (const ActorId id : moment.state.actors.ids()) {
    const Actor& actor = moment.state.actors[id];
    const Frame body = frame_of_body(world, actor, look).grown(4 / world.scale);
    const float distance =
        std::hypot(spot.x - body.centre().x, spot.y - body.centre().y) + (actor.stands() ? 0.0F : 100.0F);
    if (!body.overlaps({spot, {}}) || distance >= nearest) continue;
    nearest = distance;
    ask_why(app, {.side = side, .actor = id});
  }
}

void play_with_mouse(Takeover& takeover, const Canvas& world, const Canvas& screen, const Hud& hud) {
  if (!ImGui::IsItemHovered()) return;
  const auto pixel_on = [](const Canvas& canvas) {
    return whole_pixels_of(canvas.from_screen(ImGui::GetIO().MousePos));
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

void draw_census(App& app, const Moment& moment) {
  const State& state = moment.state;
  for (const TeamId team : moment.stage.teams.ids()) {
    const auto standing =
        std::ranges::count_if(state.actors, [&](const Actor& each) { return each.team == team && each.stands(); });
    if (standing == 0) continue;
    label(app, fmt::format("{} {} ", moment.stage.teams[team].name, standing), colour_of_team(team));
    ImGui::SameLine();
  }
  std::vector<std::string> parts;
  if (!moment.stage.waves.empty())
    parts.push_back(fmt::format("wave {}/{}", state.waves.come, moment.stage.waves.size()));
  if (!state.projectiles.empty()) parts.push_back(counted(std::ssize(state.projectiles), "projectile"));
  if (!state.zones.empty()) parts.push_back(counted(std::ssize(state.zones), "zone"));
  paragraph(app, parts.empty() ? " " : joined(parts, ", "), theme::kDim);
}

void draw_banners(App& app, std::size_t side, const Frame& panel, const Moment& moment) {
  const Session& session = app.session;
  const Recording& recording = session.recording(side);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.ChannelsSplit(2);
  list.ChannelsSetCurrent(1);
  ImGui::SetCursorScreenPos(panel.corner + Point{8, 4});
  if (session.sides() > 1) paragraph(app, (side == 0 ? "A: " : "B: ") + session.name(side));
  if (session.sides() > 1 && app.shows_ghosts) paragraph(app, "B, as ghosts: " + session.name(1), theme::kDiverged);
  if (app.shows_tokens) draw_census(app, moment);
  if (!recording.damage.empty())
    paragraph(app, "The trace is damaged, so some moments cannot be shown: " + recording.damage, theme::kBad);
  if (recording.drift)
    paragraph(app,
              "Shown as recorded. Today's rules play it differently from " + format_time(recording.drift->time) + ".",
              theme::kDiverged);
  if (side == 0 && session.takeover() != nullptr)
    paragraph(app, "You are playing. F2 stops; Ctrl+S saves a scenario.", theme::kGood);
  if (side == 0 && !session.notice.text.empty())
    paragraph(app, session.notice.text, session.notice.is_error ? theme::kBad : theme::kGood);
  list.ChannelsSetCurrent(0);
  const float height = ImGui::GetCursorScreenPos().y - panel.corner.y;
  if (height > 8) window_canvas(app).fill({panel.corner, {panel.size.x, height}}, ink_of(0x000000));
  list.ChannelsMerge();
}

void paint_world(App& app, std::size_t side, const Canvas& world, const Canvas& screen, const Hud& hud,
                 const Look& look) {
  Session& session = app.session;
  const Moment moment = session.moment(side);
  Labels labels{world};
  for (const Actor& actor : moment.state.actors) {
    if (actor.stands()) labels.keep_off(frame_of_body(world, actor, look));
  }
  for (const Element& element : hud.elements) {
    if (element.in_world) labels.keep_off(element.rect);
  }
  paint_floor(world, moment, look);
  paint_zones(world, moment);
  paint_attacks(world, moment, look);
  paint_ghosts(world, moment);
  paint_bodies(world, moment, look);
  paint_projectiles(world, moment);
  if (!look.has_tokens) paint_aftermath(world, moment);
  if (side == session.focus.side) {
    for (const Sketch& sketch : session.insight().sketches) paint_sketch(world, sketch, moment.state.time, labels);
  }
  if (app.shows_ghosts && session.sides() > 1) paint_other_side(world, moment, session.moment(1), look, labels);
  add_names(world, moment, session.crews(side), look, labels);
  if (look.has_tokens) add_tolls(world, moment, labels);
  labels.paint();
  paint_hud(&world, screen, hud);
}

}  // namespace

void zoom_world(Camera& camera, float factor) {
  camera.zoom = std::clamp(camera.zoom * factor, 0.1F, 16.0F);
  camera.shows_everyone = false;
}

void draw_game(App& app, std::size_t side) {
  Session& session = app.session;
  const Moment moment = session.moment(side);
  const Frame panel{ImGui::GetWindowPos(), ImGui::GetWindowSize()};
  const Look look{app.shows_tokens, session.focus.side == side ? session.focus.actor : ActorId{}};
  ImGui::PushClipRect(panel.corner, panel.far_corner(), false);
  ImGui::SetCursorScreenPos(panel.corner);
  ImGui::InvisibleButton("world", panel.size);

  if (side == 0 || !app.camera.shows_everyone) aim_camera(app.camera, moment, panel);
  const Hud hud = shown_hud(app, moment);
  const float scale = app.camera.zoom * scale_for_panel(panel);
  const Canvas world{*ImGui::GetWindowDrawList(), app.typeface, panel.centre() - app.camera.centre * scale, scale};
  const Canvas screen = screen_canvas(app, panel, hud);
  move_camera(app, world, moment, side, look);
  if (side == 0 && session.takeover() != nullptr) play_with_mouse(*session.takeover(), world, screen, hud);

  if (moment.state.time == std::min(session.transport.time(), moment.last.time) || session.takeover() != nullptr)
    paint_world(app, side, world, screen, hud, look);
  if (side > 0) window_canvas(app).fill({panel.corner, {2, panel.size.y}}, ink_of(0x000000));
  draw_banners(app, side, panel, moment);
  ImGui::PopClipRect();
}

}  // namespace spar::viewer
