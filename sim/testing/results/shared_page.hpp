// The viewer as one page that needs no network, with a trace inside it.
#pragma once

#include <optional>

#include "io/files.hpp"

namespace spar {

// The page as it is built from viewer/browser, with places for a title and a trace.
class BlankPage {
 public:
  // Throws InputError for any other file.
  explicit BlankPage(const fs::path& path);

  // `trace` is the bytes of a trace's file.
  [[nodiscard]] std::string filled(std::string_view title, std::string_view trace) const;

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  std::string text_;
  std::size_t title_at_ = 0;
  std::size_t trace_at_ = 0;
};

// The one that SPAR_VIEWER_PAGE names, if it is set.
std::optional<BlankPage> given_blank_page();

constexpr const char* kHowToGetThePage =
    "use the spar of the npm package, or set SPAR_VIEWER_PAGE to the spar-viewer.html that scripts/package-npm builds";

}  // namespace spar
