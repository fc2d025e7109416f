// An answer to "why?": lines that open into more lines, and what to draw on the floor beside them.
#pragma once

#include "core/model/state.hpp"
#include "run/why.hpp"

namespace spar {

// NOLINTNEXTLINE(misc-no-recursion): it is a tree.
struct Explanation {
  std::string text;
  std::vector<Explanation> parts;
  Millis time = kNever;    // The moment that it tells of.
  std::string rule;        // How the paths of the rule values behind it start.
  bool is_folded = false;  // At first.
};

using Explanations = std::vector<Explanation>;

// The ground that an attack or an NPC's attention covered, and the foe in question.
struct Sketch {
  Millis time;
  Area area = Area::single;
  Vec centre;
  Facing facing = Facing::down;
  LastPress size;
  std::optional<Box> foe;
  Vec gap_from;  // What was lacking, if anything.
  Vec gap_to;
  std::string label;
};

struct Insight {
  Explanations lines;
  std::vector<Sketch> sketches;

  void append(const Insight& more);
};

// Adds the foe, and by how much it was out of reach.
void measure_gap(Sketch& sketch, const State& state, const Why& why);

// A line for each, with its parts further in.
std::string to_text(const Explanations& lines);

std::string spot_text(Vec spot);
// An actor's id as a word of a sentence.
std::string called(const Stage& stage, const State& state, ActorId id);
// Such as "passives.whetstone.".
std::string rule_of(const Stage& stage, Topic topic);

}  // namespace spar
