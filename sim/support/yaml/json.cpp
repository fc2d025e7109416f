#include "yaml/json.hpp"

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "text/escape.hpp"
#include "yaml/syntax.hpp"

namespace spar {
namespace {

// The parser does not say where it is, so this follows it through the text, a token at a time.
class JsonTreeBuilder : public nlohmann::json_sax<nlohmann::json> {
 public:
  // `text` begins at the start of `line`, which is at `offset` in the source.
  JsonTreeBuilder(const SourcePtr& source, std::string_view text, std::size_t offset, int line)
      : text_(text), offset_(offset), place_{source, line, 1} {}

  bool null() override { return add({.place = take_token()}); }
  bool boolean(bool value) override { return add_scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return add_scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add_scalar(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& typed) override { return add_scalar(typed); }
  bool string(string_t& value) override { return add_scalar(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Node::Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(Node::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Open& parent = open_.back();
    const auto [known, is_new] = parent.places.emplace(name, parent.node.entries.size());
    const Place place = take_token();
    if (is_new) parent.node.entries.push_back({name, place});
    parent.awaited = known->second;
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(" - ") == std::string_view::npos ? 0 : cause.find(" - ") + 3);
    throw InputError(
        {place_of_offset(place_.source, offset_ + std::min(std::max<std::size_t>(position, 1) - 1, text_.size())),
         "this is not valid JSON: " +
             printable(cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200)))});
  }

  NodePtr root;

 private:
  struct Open {
    Node node;
    std::unordered_map<std::string, std::size_t> places;
    std::size_t awaited = 0;
  };

  void move_to(std::size_t offset) {
    for (; at_ < std::min(offset, text_.size()); ++at_) {
      const bool ends_line = place_.source->text[offset_ + at_] == '\n';
      place_.line += ends_line ? 1 : 0;
      place_.column = ends_line ? 1 : place_.column + 1;
    }
  }

  Place take_token() {
    // The parser skips a byte-order mark, which files that were joined have at the start of a line.
    move_to(text_.find_first_not_of(" \t\r\n,:\xef\xbb\xbf", at_));
    Place start = place_;
    std::size_t end = at_ + 1;
    if (text_[at_] == '"') {
      while (text_[end] != '"') end += text_[end] == '\\' ? 2U : 1U;
      ++end;
    } else if (std::string_view{"{}[]"}.find(text_[at_]) == std::string_view::npos) {
      end = text_.find_first_of(" \t\r\n,]}", at_);
    }
    move_to(end);
    return start;
  }

  bool add_scalar(std::string text) { return add({Node::Kind::scalar, take_token(), std::move(text)}); }

  bool add(Node node) {
    constexpr std::size_t kMostValues = 1'000'000;
    if (++values_ > kMostValues) throw InputError({node.place, "the file is over the limit of 1 million values"});
    NodePtr made = std::make_shared<const Node>(std::move(node));
    if (open_.empty()) {
      root = std::move(made);
    } else if (Open& parent = open_.back(); parent.node.is_list()) {
      parent.node.items.push_back(std::move(made));
    } else {
      parent.node.entries[parent.awaited].value = std::move(made);
    }
    return true;
  }

  bool open(Node::Kind kind) {
    open_.push_back({{kind, take_token()}});
    if (std::ssize(open_) > kDeepestNesting) throw InputError(nested_too_deeply(open_.back().node.place));
    return true;
  }

  bool close() {
    take_token();
    Node node = std::move(open_.back().node);
    open_.pop_back();
    return add(std::move(node));
  }

  std::string_view text_;
  std::size_t offset_;
  Place place_;
  std::size_t at_ = 0;
  std::size_t values_ = 0;
  std::vector<Open> open_;
};

NodePtr build_tree(const SourcePtr& source, std::string_view text, std::size_t offset, int line) {
  JsonTreeBuilder builder{source, text, offset, line};
  nlohmann::json::sax_parse(text, &builder);
  return builder.root;
}

}  // namespace

NodePtr parse_json(const SourcePtr& source, std::string_view text) { return build_tree(source, text, 0, 1); }

NodePtr parse_json_line(const SourcePtr& source, std::string_view line, int number) {
  return build_tree(source, line, static_cast<std::size_t>(line.data() - source->text.data()), number);
}

}  // namespace spar
