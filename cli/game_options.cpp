#include "game_options.hpp"

#include "load/scalars.hpp"
#include "text/unicode.hpp"

namespace spar::cli {

Option within_option() {
  return {"--within", Takes::many, "TIME|DISTANCE", "Allow for frames, as in 20ms or 2px; repeat it to give both"};
}

Tolerance tolerance_from(const Arguments& arguments) {
  Tolerance within;
  for (const std::string& text : arguments.all("--within")) {
    try {
      const std::string unit = parse_decimal(text).unit;
      if (unit.empty()) throw BadValue(ticked(text) + " needs a unit", "for example: --within 20ms --within 2px");
      unit == "px" ? distance().read_text(text, within.distance) : duration_up_to(1000_ms).read_text(text, within.time);
    } catch (const BadValue& bad) {
      throw InputError(std::string{"--within: "} + bad.what(), bad.hint);
    }
  }
  return within;
}

std::vector<Option> game_options() {
  return {{"--game", Takes::one, "COMMAND", "Play in the game that this shell command starts, instead of the model"},
          within_option(),
          {"--game-timeout", Takes::one, "TIME", "How long the game may take over one answer; by default 10s"}};
}

std::unique_ptr<GameLink> game_from(const Arguments& arguments, const std::vector<std::string>& model_only) {
  if (!arguments.has("--game")) {
    for (const std::string option : {"--within", "--game-timeout"}) {
      if (arguments.has(option)) throw InputError(option + " needs --game");
    }
    return nullptr;
  }
  for (const std::string& option : model_only) {
    if (arguments.has(option)) throw InputError(option + " cannot go with --game");
  }
  if (trimmed(arguments.required("--game")).empty()) throw InputError("--game: the command is empty");
  const auto timeout = arguments.parsed("--game-timeout", [](std::string_view text) {
    return Millis{static_cast<std::int32_t>(positive_duration().checked(text))};
  });
  return std::make_unique<GameLink>(arguments.required("--game"), timeout.value_or(10'000_ms));
}

}  // namespace spar::cli
