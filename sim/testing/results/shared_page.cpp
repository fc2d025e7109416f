#include "results/shared_page.hpp"

#include <cstdint>
#include <cstdlib>

#include "text/escape.hpp"

namespace spar {
namespace {

constexpr std::string_view kTitlePlace = "{{spar title}}";
constexpr std::string_view kTracePlace = "{{spar trace}}";

std::string in_base64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    std::uint32_t bits = 0;
    for (std::size_t index = 0; index < group.size(); ++index)
      bits |= std::uint32_t{static_cast<std::uint8_t>(group[index])} << (16 - 8 * index);
    for (std::size_t index = 0; index < 4; ++index)
      text += index <= group.size() ? kDigits[bits >> (18 - 6 * index) & 63U] : '=';
  }
  return text;
}

}  // namespace

BlankPage::BlankPage(const fs::path& path)
    : path_(path),
      text_(read_file(path, 64 * kMebibyte)),
      title_at_(text_.find(kTitlePlace)),
      trace_at_(text_.find(kTracePlace, title_at_)) {
  if (trace_at_ == std::string::npos) throw file_error(path, "this is not the viewer's blank page", kHowToGetThePage);
}

std::string BlankPage::filled(std::string_view title, std::string_view trace) const {
  // The later place first, so that nothing in a title is taken for it.
  std::string page = text_;
  page.replace(trace_at_, kTracePlace.size(), in_base64(trace));
  return page.replace(title_at_, kTitlePlace.size(), markup_escaped(printable(title)));
}

std::optional<BlankPage> given_blank_page() {
  const char* const path = std::getenv("SPAR_VIEWER_PAGE");  // NOLINT(concurrency-mt-unsafe): nothing sets a variable.
  if (path == nullptr || *path == '\0') return std::nullopt;
  return BlankPage{path};
}

}  // namespace spar
