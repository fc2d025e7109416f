// The rules' values, each of which can be typed over.
#include "panels/panels.hpp"
#include "text/phrases.hpp"

namespace spar::viewer {
namespace {

void draw_editor(App& app, const RuleValue& rule) {
  WhatIfView& view = app.what_if;
  paragraph(app, rule.path, theme::kChanged);
  if (std::exchange(view.is_new_edit, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  if (ImGui::InputText("##value", view.value.data(), view.value.size(),
                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
    view.is_new_edit = !app.session.try_change(rule.path, view.value.data());
    if (!view.is_new_edit) view.edited.clear();
  }
}

void draw_rule(App& app, const RuleValue& rule) {
  WhatIfView& view = app.what_if;
  if (view.edited == rule.path) {
    draw_editor(app, rule);
    return;
  }
  const Overrides& changes = app.session.changes();
  const auto change = std::ranges::find(changes, rule.path, &Override::path);
  const bool is_changed = change != changes.end();
  const std::string value = is_changed ? change->value_text() : rule.value;
  if (text_row(app, rule.path + ": " + value + (is_changed ? " (was " + rule.value + ")" : ""),
               is_changed ? theme::kChanged : theme::kText) == Click::none)
    return;
  view.edited = rule.path;
  view.is_new_edit = true;
  set_text(view.value, value);
}

}  // namespace

void draw_what_if(App& app) {
  Session& session = app.session;
  TextField& typed = app.what_if.typed;
  const bool is_entered = text_field(app, Field::what_if, "Find a value, or type npcs.guard.hp=50", typed);
  if (is_entered && std::ranges::count(typed, '=') > 0)
    end_entry(app, Field::what_if, typed, session.try_change(typed.data()));
  if (!session.changes().empty()) {
    if (ImGui::Button("Save for --overrides")) session.save_changes();
    ImGui::SameLine();
    if (ImGui::Button("Take all back")) session.drop_changes();
  }
  const std::string_view text = typed.data();
  const std::vector<std::string_view> words = split(text.substr(0, text.find('=')), ' ');
  std::vector<const RuleValue*> shown;
  for (const RuleValue& rule : session.rule_values()) {
    if (std::ranges::all_of(words, [&](std::string_view word) { return rule.path.find(word) != std::string::npos; }))
      shown.push_back(&rule);
  }
  ImGui::BeginChild("rules");
  long_list(shown.size(), [&](std::size_t place) { draw_rule(app, *shown[place]); });
  ImGui::EndChild();
}

}  // namespace spar::viewer
