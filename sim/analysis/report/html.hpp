// The pieces of a report's page. It has no script, and no link to anything outside it.
#pragma once

#include <cstdint>
#include <functional>

#include "text/table.hpp"

namespace spar {

// These take text, and escape it.
std::string tag(std::string_view name, std::string_view text);
std::string hint(std::string_view text);

std::string captioned(std::string_view caption, const std::string& svg);

// The most that stand side by side.
enum class Columns : std::uint8_t { two, three };
std::string chart_grid(const std::string& figures, Columns columns = Columns::two);

// The command that replays a cell's number, or nothing. Rows count from the first below the heading.
using ReplayOf = std::function<std::string(std::size_t row, std::size_t column)>;

std::string html_table(const TableRows& rows, const ReplayOf& replay_of = {}, bool rows_are_points = false);

// `lead` is the answer that the page opens with.
std::string html_page(std::string_view title, const std::vector<std::string>& lead, const std::string& body);

}  // namespace spar
