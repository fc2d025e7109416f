#include "replay/explain/explanation.hpp"

#include <fmt/format.h>

#include "core/model/queries.hpp"
#include "run/narration.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// The spot of the foe's body that the area would take in first. A cone goes by the corners and the centre.
Vec first_spot_reached(const Sketch& sketch, const Box& body) {
  if (sketch.area == Area::single) return body.centre();
  if (sketch.area != Area::cone) return body.nearest_to(sketch.centre);
  const Cone endless{sketch.facing, kLongestReach, sketch.size.measures.angle};
  return std::ranges::min(
      {body.centre(), body.low, body.high, Vec{body.low.x, body.high.y}, Vec{body.high.x, body.low.y}}, {},
      [&](Vec spot) {
        return std::pair{!cone_hits_box(endless, spot - sketch.centre, {}), farness(spot - sketch.centre)};
      });
}

}  // namespace

void Insight::append(const Insight& more) {
  lines.insert(lines.end(), more.lines.begin(), more.lines.end());
  sketches.insert(sketches.end(), more.sketches.begin(), more.sketches.end());
}

void measure_gap(Sketch& sketch, const State& state, const Why& why) {
  if (!why.other) return;
  const Actor& foe = state.actors[why.other];
  sketch.gap_from = sketch.gap_to = first_spot_reached(sketch, sketch.foe.emplace(Box::around(foe.pos, foe.box)));
  if (why.lacking.raw > 0 && why.kind != WhyKind::outside_area)
    sketch.gap_from = sketch.centre + scaled_to(sketch.gap_to - sketch.centre, why.reach);
  const std::string distance = format_length(why.lacking) + " px";
  if (why.kind == WhyKind::outside_cone) {
    sketch.label = fmt::format("{}° outside{}", why.degrees, why.lacking.raw > 0 ? ", " + distance + " short" : "");
  } else if (why.lacking.raw > 0) {
    sketch.label = distance + (why.kind == WhyKind::outside_area ? " outside" : " short");
  }
}

std::string to_text(const Explanations& lines) {
  std::string text;
  for (const Explanation& line : lines) text += printable(line.text) + "\n" + indented(to_text(line.parts));
  return text;
}

std::string spot_text(Vec spot) { return fmt::format("[{}, {}]", whole_pixels(spot.x), whole_pixels(spot.y)); }

std::string called(const Stage& stage, const State& state, ActorId id) {
  return word_or_quoted(name_of(stage, state, id));
}

std::string rule_of(const Stage& stage, Topic topic) {
  switch (topic.kind) {
    case SubjectKind::ability: return "abilities." + name_of(stage, topic) + ".";
    case SubjectKind::buff:
    case SubjectKind::passive:
    case SubjectKind::kit:
    case SubjectKind::projectile:
    case SubjectKind::zone: return fmt::format("{}s.{}.", name_of(topic.kind), name_of(stage, topic));
    default: return "";
  }
}

}  // namespace spar
