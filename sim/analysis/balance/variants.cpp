#include "balance/variants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "io/csv.hpp"
#include "load/loader.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

struct Column {
  enum class Holds : std::uint8_t { nothing, name, notes, values };

  Holds holds = Holds::nothing;
  std::string path;
  std::string unit;  // From a heading such as `abilities.jab.cooldown (ms)`.
  Place place;
};

Column column_for(const Cell& heading) {
  const std::string word = ascii_lower(heading.text);
  if (word.empty()) return {};
  if (word == "name" || word == "variant" || word == "label") return {.holds = Column::Holds::name};
  if (word == "note" || word == "notes" || word == "comment" || word == "comments" || word.starts_with('#'))
    return {.holds = Column::Holds::notes};
  Column column{.holds = Column::Holds::values, .path = heading.text, .place = heading.place};
  if (const std::size_t open = word.find_last_of("([");
      open != std::string::npos && (word.ends_with(')') || word.ends_with(']'))) {
    column.unit = word.substr(open + 1, word.size() - open - 2);
    column.path = trimmed(std::string_view{heading.text}.substr(0, open));
  }
  return column;
}

// A title may mention a path, but a heading is nothing else.
bool looks_like_path(const Cell& cell) {
  const std::string path = column_for(cell).path;
  const std::size_t dot = path.find('.');
  if (dot == std::string::npos) return std::ranges::count(root_keys(), path) > 0 && path != "title";
  const bool is_one_word =
      path.find_first_of(",;\t|=") == std::string::npos && path.find(' ', path.rfind('.')) == std::string::npos;
  return is_one_word && !path.ends_with('.') && !closest_name(path.substr(0, dot), root_keys()).empty();
}

struct Sheet {
  char separator = ',';
  std::vector<CsvRow> rows;  // From the heading down.
  std::ptrdiff_t paths = 0;
  Place open_quote;
};

// The separator is the one under which the first row with a path has the most paths.
Sheet find_sheet(const SourcePtr& source) {
  Sheet best;
  for (const char separator : {',', ';', '\t', '|'}) {
    auto [rows, open_quote] = parse_csv(source, separator);
    if (best.paths == 0 && open_quote.source) best.open_quote = open_quote;
    const auto heading =
        std::ranges::find_if(rows, [](const CsvRow& row) { return std::ranges::any_of(row, looks_like_path); });
    if (heading == rows.end()) continue;
    const std::ptrdiff_t paths = std::ranges::count_if(*heading, looks_like_path);
    // A single column shows no separator, and then a comma in it can only be a decimal one.
    const bool is_lone_column = heading->size() == 1 && separator == ';';
    if (paths < best.paths || (paths == best.paths && !(is_lone_column && best.rows.front().size() == 1))) continue;
    rows.erase(rows.begin(), heading);
    best = {separator, std::move(rows), paths, open_quote};
  }
  if (best.open_quote.source) throw InputError({best.open_quote, "this quote is never closed"});
  if (best.paths > 0) return best;
  const Place start{source, 1, 1};
  throw InputError({start, "no row has a path in it", "put a path, such as abilities.jab.damage, above each column"});
}

// Rewrites a spreadsheet's number as spar reads numbers; leaves anything else alone.
std::string plain_number(std::string_view text) {
  const std::size_t start = text.find_first_not_of("+-");
  const std::size_t end = std::min(text.find_first_not_of("0123456789,. ", start), text.size());
  std::string digits{trimmed(text.substr(std::min(start, end), end - std::min(start, end)))};
  if (digits.empty()) return std::string{text};
  const std::size_t mark = digits.find_last_of(",.");
  const bool could_be_thousands = mark >= 1 && mark <= 3 && digits.size() - mark == 4 && digits.front() != '0';
  const bool has_several_marks = digits.find_first_of(",.") != mark;
  if (has_several_marks || could_be_thousands) {
    throw BadValue(
        fmt::format("{} is ambiguous: its mark could be a decimal one or a thousands separator", ticked(text)),
        "leave out thousands separators, and give a decimal more or fewer than three places");
  }
  for (std::size_t space = digits.find(' '); space != std::string::npos; space = digits.find(' ')) {
    if (std::min(digits.find_first_of(" ,.", space + 1), digits.size()) != space + 4) return std::string{text};
    digits.erase(space, 1);
  }
  std::ranges::replace(digits, ',', '.');
  return std::string{text.substr(0, start)} + digits + std::string{text.substr(end)};
}

std::string value_in(const Cell& cell, const Column& column) {
  const auto with_unit = [&](std::string_view text) {
    const std::string number = plain_number(text);
    return !number.empty() && number.back() >= '0' && number.back() <= '9' ? number + column.unit : number;
  };
  std::string_view text = cell.text;
  if (text.find_first_of("[{\"") == 0) return cell.text;
  if (text.starts_with('\'') && !text.ends_with('\''))
    text.remove_prefix(1);  // A spreadsheet's mark for "keep as text".
  const auto ends = split_range(text);
  return ends ? with_unit(ends->first) + ".." + with_unit(ends->second) : with_unit(text);
}

Setting setting_in(const CsvRow& row, const std::vector<Column>& columns, char separator, Problems& problems) {
  Setting setting;
  for (std::size_t index = 0; const Cell& cell : row) {
    const Column column = index < columns.size() ? columns[index] : Column{};
    ++index;
    if (cell.text.empty()) continue;
    try {
      if (column.holds == Column::Holds::name) setting.label = cell.text;
      if (column.holds == Column::Holds::values)
        setting.changes.push_back(make_override(column.path, column.place, value_in(cell, column), cell.place));
      if (column.holds == Column::Holds::nothing && index > 1) {
        throw BadValue(
            ticked(cell.text) + " has no heading above it",
            separator == ',' ? "if a decimal comma split a number in two, write a point, or save with semicolons" : "");
      }
      if (column.holds == Column::Holds::nothing) setting.label = cell.text;  // An unnamed first column names the rows.
    } catch (const BadValue& bad) {
      problems.add(cell.place, bad.what(), bad.hint);
    }
  }
  return setting;
}

// A name or a note may start with `# ` too, so such a row is a comment only if it has nothing else.
bool is_comment(const CsvRow& row, const Column& first) {
  return row.front().text.starts_with("# ") &&
         (first.holds == Column::Holds::values ||
          std::ranges::all_of(std::span{row}.subspan(1), &std::string::empty, &Cell::text));
}

}  // namespace

Axis read_variants(const std::string& name, std::string_view bytes) {
  const Sheet sheet = find_sheet(decode_spreadsheet(name, bytes));
  const CsvRow& headings = sheet.rows.front();
  Problems problems;
  std::vector<Column> columns;
  for (const Cell& heading : headings) {
    Column column = column_for(heading);
    if (!column.path.empty() && std::ranges::find(columns, column.path, &Column::path) != columns.end()) {
      problems.add(heading.place, ticked(column.path) + " heads two columns");
    }
    columns.push_back(std::move(column));
  }

  std::vector<Setting> settings;
  for (const CsvRow& row : std::span{sheet.rows}.subspan(1)) {
    const bool is_blank = std::ranges::all_of(row, &std::string::empty, &Cell::text);
    if (is_blank || is_comment(row, columns.front()) || std::ranges::equal(row, headings, {}, &Cell::text, &Cell::text))
      continue;
    if (row.size() == 1 && headings.size() > 1)
      problems.add(row.front().place, "this row has only one cell",
                   "give it the same separators as the heading, or start it with `# `");
    settings.push_back(setting_in(row, columns, sheet.separator, problems));
    if (settings.back().label.empty()) settings.back().label = std::to_string(settings.size());
  }
  if (settings.size() > 1 && (folded(settings.back().label) == "total" || folded(settings.back().label) == "sum"))
    problems.add(sheet.rows.back().front().place, "this row looks like a total, not a variant",
                 "delete it, or give it another name");
  if (settings.empty()) problems.add(headings.front().place, "there are no rows below the heading");
  problems.throw_if_any();
  return {.name = "variant",
          .count = std::ssize(settings),
          .at = [settings](std::int64_t index) { return settings[static_cast<std::size_t>(index)]; },
          .is_ordered = false};
}

}  // namespace spar
