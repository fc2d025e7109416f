#include "load/hud_forms.hpp"

#include "load/composites.hpp"
#include "load/scalars.hpp"

namespace spar {
namespace {

template <class Enum>
auto styles_by() {
  return record([](Form& form, std::array<Style, kNames<Enum>.size()>& styles) {
    for (std::size_t index = 0; const std::string_view name : kNames<Enum>)
      form.field(name, styles[index++], record(fill_style), "");
  });
}

}  // namespace

void fill_style(Form& form, Style& style) {
  form.field("pattern", style.pattern, kChoice, "solid, stripes, checks, dots or gradient");
  form.field("colour", style.colour, kPlain, "With no alpha, it inherits");
  form.field("dither", style.dither, kChoice, "none, ordered or noise");
  form.field("decoration", style.decoration, kChoice, "none, outline, shine or sparkles");
  form.field("brightness", style.brightness, within_limits(Range{Percent{}, percent(400)}), "Scales the colour");
}

void fill_hud(Form& form, HudRules& rules) {
  form.field("kind", rules.kind, kChoice, "bar or abilities");
  form.field("hearts", rules.hearts, kChoice, "Where the hearts sit: bar, or centred above it");
  form.field("toggle_hover", rules.toggle_hover, kChoice,
             "What hovering does to the toggle's border: brighten or orange");
  form.field("toggle", rules.toggle, kChoice,
             "Where the toggle sits: bar, or 16 px in from the bottom_right or top_right");
  form.field("cooldown_bar", rules.cooldown_bar, kPlain, "On the toggle");
  form.field("damage_numbers", rules.damage_numbers, kPlain, "They rise 50 px in 1 s");
  form.field("between_frames", rules.between_frames, kPlain, "The hand's frames in between show during a transition");
  form.field("gear", rules.gear, kPlain, "A button for the settings");
  form.field("objectives", rules.objectives, kPlain, "A scenario's objectives count, and the current one is shown");
  form.field("layout", rules.layout, kChoice, "The ability HUD's, at the start: A, B, C or D");
  form.field("style_from", rules.style_from, kChoice,
             "An ability's style falls back to the character's, or first to its stat's");
  form.field("surfaces", rules.surfaces, styles_by<Surface>(), "The styles of the ability HUD's bars");
  form.field("stats", rules.stats, styles_by<Bonus>(), "The style of each stat");
}

}  // namespace spar
