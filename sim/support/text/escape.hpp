// Users' text stays text, whatever it is written into.
#pragma once

#include <string>
#include <string_view>

namespace spar {

// For reports: one line, with controls and broken UTF-8 spelt out as `\n`, `\u001b` or `\xff`.
std::string printable(std::string_view text);

// For errors and goldens, where every character matters: even a no-break space is spelt out, as `\u00a0`.
std::string spelt_out(std::string_view text);

// Double-quoted with backslash escapes, as YAML reads it.
std::string quoted_text(std::string_view text);

// Left bare if it is one plain word, else quoted.
std::string word_or_quoted(std::string_view text);

// A YAML scalar that reads back as `text`, in block or flow style.
std::string yaml_scalar(std::string_view text);

// In backticks, for a message; long text is cut short.
std::string ticked(std::string_view text, int longest = 60);

// For XML and HTML, in content or in an attribute. Newlines are kept.
std::string markup_escaped(std::string_view text);

// Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_cell(std::string_view text);

// One argument for a POSIX shell.
std::string shell_word(std::string_view text);

// Likewise, for a file's path, which must not be taken for an option.
std::string shell_path(std::string_view path);

}  // namespace spar
