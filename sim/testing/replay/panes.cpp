#include "replay/panes.hpp"

#include "run/json.hpp"

namespace spar {
namespace {

constexpr int kPanesVersion = 1;

}  // namespace

std::string pane_sizes_text(const PaneSizes& sizes) {
  return dump({{"version", kPanesVersion}, {"side", sizes.side}, {"timeline", sizes.timeline}, {"log", sizes.log}});
}

PaneSizes parse_pane_sizes(std::string_view text) {
  Json json = Json::parse(text, nullptr, false);
  if (!json.is_object() || json["version"] != kPanesVersion) return {};
  const auto share = [&](const char* key) {
    return json[key].is_number() ? static_cast<float>(std::clamp(json[key].get<double>(), 0.0, 1.0)) : 0;
  };
  return {share("side"), share("timeline"), share("log")};
}

}  // namespace spar
