// Making a found script short and readable.
#pragma once

#include <functional>

#include "play/scenario.hpp"

namespace spar {

using Script = std::vector<Step>;
using ScriptTest = std::function<bool(const Script& script)>;

// The steps that set the scene, without the player's inputs and the checks.
Script staging_of(const Script& script);

// In time order; within an instant, the first script's steps come first.
Script interleaved(const Script& first, const Script& second);

// Drops runs of steps, then single ones, for as long as the test still passes.
Script shrunk(Script script, const ScriptTest& still_holds);

// Closes the gaps between steps, likewise.
Script hurried(Script script, const ScriptTest& still_holds);

// Moves each step back, to `least_gap` after the one before or to a round time, likewise.
Script tidied(Script script, Millis least_gap, const ScriptTest& still_holds);

}  // namespace spar
