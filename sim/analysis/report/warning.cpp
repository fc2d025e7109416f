#include "report/warning.hpp"

#include "report/html.hpp"

namespace spar {

std::string warnings_text(const WarningList& warnings) {
  std::string text = warnings.empty() ? "" : "\n";
  for (const Warning& warning : warnings) text += warning.line() + "\n";
  return text;
}

std::string warnings_html(const WarningList& warnings) {
  std::string html;
  for (const Warning& warning : warnings) html += tag("p", warning.line());
  return html.empty() ? "" : "<div class=\"warnings\">\n" + html + "</div>\n";
}

Json warnings_json(const WarningList& warnings) {
  Json json = Json::array();
  for (const Warning& warning : warnings) json.push_back({{"code", name_of(warning.code)}, {"text", warning.text}});
  return json;
}

}  // namespace spar
