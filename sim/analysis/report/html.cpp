#include "report/html.hpp"

#include <fmt/format.h>

#include "io/embedded.hpp"
#include "report/charts.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

constexpr auto kAssets = std::to_array<EmbeddedFile>({
#include "assets.inc"
});

}  // namespace

std::string tag(std::string_view name, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", name, markup_escaped(text));
}
std::string hint(std::string_view text) { return "<p class=\"hint\">" + markup_escaped(text) + "</p>\n"; }

std::string captioned(std::string_view caption, const std::string& svg) {
  return svg.empty() ? "" : "<figure>" + tag("figcaption", caption) + svg + "</figure>\n";
}

std::string chart_grid(const std::string& figures, Columns columns) {
  return fmt::format("<div class=\"charts{}\">\n{}</div>\n", columns == Columns::three ? " small" : "", figures);
}

std::string html_table(const TableRows& rows, const ReplayOf& replay_of, bool rows_are_points) {
  if (rows.empty()) return "";
  std::string html = "<div class=\"table\"><table>\n<tr>";
  for (const std::string& heading : rows.front()) html += tag("th", heading);
  for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
    html += rows_are_points ? "</tr>\n<tr id=\"" + point_anchor(row) + "\">" : "</tr>\n<tr>";
    for (std::size_t column = 0; const std::string& cell : rows[row + 1]) {
      const std::string command = replay_of && column > 0 && cell != "-" ? replay_of(row, column) : "";
      html += command.empty() ? tag("td", cell)
                              : "<td><details>" + tag("summary", cell) + tag("code", command) + "</details></td>";
      ++column;
    }
  }
  return html + "</tr>\n</table></div>\n";
}

std::string html_page(std::string_view title, const std::vector<std::string>& lead, const std::string& body) {
  std::string opening = tag("h1", printable(title)) + "<div class=\"answer\">\n";
  for (const std::string& line : lead) opening += tag("p", line);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
{}<style>
{}</style>
</head>
<body><main>
{}</main></body>
</html>
)",
                     tag("title", printable(title)), kAssets.front().text, opening + "</div>\n" + body);
}

}  // namespace spar
