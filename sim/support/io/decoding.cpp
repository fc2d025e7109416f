// Text files as editors and spreadsheets save them. All that spar reads as text comes through here.
#include "io/files.hpp"
#include "os/text.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

// With LF line ends, and no byte-order mark.
std::string in_plain_form(std::string_view text) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  std::string converted;
  converted.reserve(text.size());
  for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
    converted += text.substr(0, end);
    text.remove_prefix(end + 1);
    if (!text.starts_with('\n')) converted += '\n';
  }
  return converted += text;
}

void refuse_merge_markers(const SourcePtr& source) {
  const std::string& text = source->text;
  for (const std::string_view marker : {"<<<<<<< ", ">>>>>>> "}) {
    for (std::size_t at = text.find(marker); at != std::string::npos; at = text.find(marker, at + 1)) {
      if (at > 0 && text[at - 1] != '\n') continue;
      throw InputError({place_of_offset(source, at), "this is a merge marker, which Git left at a conflict",
                        "keep the lines that you want, and delete the <<<<<<<, ======= and >>>>>>> lines"});
    }
  }
}

}  // namespace

SourcePtr decode_text(std::string name, std::string_view bytes) {
  auto source = std::make_shared<const Source>(Source{std::move(name), in_plain_form(os::to_utf8(bytes))});
  const std::size_t bad = source->text.find('\0');
  if (bad == std::string::npos) {
    refuse_merge_markers(source);
    return source;
  }
  if (const std::size_t end = bytes.find(' ', 5);
      bytes.starts_with("spar ") && end < 12 && !bytes.starts_with("spar golden"))
    throw file_error(source->name, "this is a spar " + printable(bytes.substr(5, end - 5)) + ", not a text file");
  // Nothing in a file says which code page it is in, so any reading of it would be a guess.
  throw InputError(
      {place_of_offset(std::make_shared<const Source>(Source{source->name, source->text.substr(0, bad)}), bad),
       "unknown encoding: the file is neither UTF-8 nor UTF-16 with a byte-order mark",
       "save it as UTF-8, which a spreadsheet calls \"CSV UTF-8\""});
}

}  // namespace spar
