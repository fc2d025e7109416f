#include "import/template_text.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostTagWarnings = 20;

class TemplateCleaner {
 public:
  TemplateCleaner(const SourcePtr& source, Warnings& warnings)
      : source_(source), text_(source->text), warnings_(warnings) {}

  std::string clean() {
    while (at_ < text_.size()) {
      if (is_next("<%")) {
        clean_tag();
      } else if (!in_string_ && (is_next("//") || is_next("/*"))) {
        blank_to(is_next("//") ? std::min(text_.find('\n', at_), text_.size())
                               : end_of("*/", "this comment is never closed"));
      } else {
        pass_letter();
      }
    }
    return std::move(text_);
  }

 private:
  [[nodiscard]] bool is_next(std::string_view token) const {
    return std::string_view{text_}.substr(at_).starts_with(token);
  }

  [[nodiscard]] std::size_t end_of(std::string_view closer, const char* complaint) const {
    const std::size_t found = text_.find(closer, at_ + 2);
    if (found == std::string::npos) throw InputError({place_of_offset(source_, at_), complaint});
    return found + closer.size();
  }

  void blank_to(std::size_t end) {
    for (; at_ < end; ++at_) text_[at_] = ' ';
  }

  void warn(const char* message) {
    if (++warned_ <= kMostTagWarnings) warnings_.push_back({place_of_offset(source_, at_), message});
  }

  void pass_letter() {
    const std::size_t end = std::min(at_ + (in_string_ && text_[at_] == '\\' ? 2 : 1), text_.size());
    if (text_[at_] == '"') in_string_ = !in_string_;
    if (skipped_from_ > 0) blank_to(end);
    at_ = end;
  }

  void clean_tag() {
    const std::size_t end = end_of("%>", "this template tag is never closed");
    if (in_string_ && skipped_from_ == 0) {
      for (; at_ < end; ++at_) {
        if (text_[at_] == '"' || text_[at_] == '\\') text_[at_] = '\'';
        if (static_cast<unsigned char>(text_[at_]) < ' ') text_[at_] = ' ';
      }
      return;
    }
    const std::size_t start = at_;
    const bool is_value = is_next("<%=") && skipped_from_ == 0;
    if (is_value) warn("this template tag is not run, so its value counts as missing");
    if (!in_string_ && !is_next("<%=") && !is_next("<%#"))
      follow_code(std::string_view{text_}.substr(at_ + 2, end - at_ - 4));
    blank_to(end);
    if (is_value) text_.replace(start, 4, "null");
  }

  // Only a tag of one line opens or closes a block that the JSON is in; a longer one is a program of its own.
  void follow_code(std::string_view code) {
    if (code.starts_with('-')) code.remove_prefix(1);
    if (code.ends_with('-')) code.remove_suffix(1);
    code = trimmed(code);
    if (code.find('\n') != std::string_view::npos) return;
    const std::string_view word = code.substr(0, code.find_first_of(" ("));
    if (word == "if" || word == "unless" || word == "case" || code.ends_with(" do") || code.ends_with('|')) {
      if (skipped_from_ == 0) warn("this template tag is not run: only its first branch is kept, once");
      ++depth_;
      awaits_when_ = word == "case";
    } else if (word == "else" || word == "elsif" || word == "when") {
      if (!std::exchange(awaits_when_, false) && skipped_from_ == 0) skipped_from_ = depth_;
    } else if (word == "end" && depth_ > 0) {
      if (skipped_from_ == depth_) skipped_from_ = 0;
      --depth_;
    }
  }

  const SourcePtr& source_;
  std::string text_;
  Warnings& warnings_;
  std::size_t at_ = 0;
  std::size_t warned_ = 0;
  bool in_string_ = false;
  bool awaits_when_ = false;
  int depth_ = 0;
  int skipped_from_ = 0;  // The depth of the block whose later branch this is.
};

}  // namespace

std::string plain_json_of(const SourcePtr& source, Warnings& warnings) {
  return TemplateCleaner{source, warnings}.clean();
}

}  // namespace spar
