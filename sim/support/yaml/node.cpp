// The tree is built from yaml-cpp's events, because its own tree accepts repeated keys and alias cycles,
// and converts scalars in ways that nobody means.
#include "yaml/node.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <unordered_set>

#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "yaml/parser_gaps.hpp"
#include "yaml/syntax.hpp"

namespace spar {
namespace {

constexpr std::int64_t kMostNodes = 2'000'000;

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(SourcePtr source, Problems& problems) : source_(std::move(source)), problems_(problems) {}

  void OnDocumentStart(const YAML::Mark& mark) override { start_ = place_at(mark); }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // The parser's mark is that of whatever comes next, which may be lines away.
    const bool has_key = !open_.empty() && open_.back().key;
    add_leaf({.place = has_key ? open_.back().key->place : place_at(mark)}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const Place place = place_at(mark);
    add_leaf({.kind = Node::Kind::scalar, .place = place, .text = unmasked(value, is_double_quoted(mark, tag), place)},
             anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end())
      throw InputError({place_at(mark), "this alias is inside the anchor that it names, which makes a cycle"});
    if (std::ssize(open_) + found->second.height > kDeepestNesting) throw InputError(nested_too_deeply(place_at(mark)));
    count_nodes(found->second.size, place_at(mark));
    attach(found->second);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::Kind::list, mark, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::Kind::map, mark, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  [[nodiscard]] const NodePtr& root() const { return root_; }
  [[nodiscard]] const Place& start() const { return start_; }
  [[nodiscard]] Place place_at(const YAML::Mark& mark) const { return {source_, mark.line + 1, mark.column + 1}; }
  [[nodiscard]] Place open_bracket() const {
    return !open_.empty() && open_.back().is_flow ? open_.back().node.place : Place{};
  }

 private:
  struct Built {
    NodePtr node;
    std::int64_t size = 1;  // With aliases expanded.
    int height = 0;
  };

  struct Open {
    Node node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    bool is_flow = false;
    std::int64_t nodes_before = 0;
    int height = 1;
    NodePtr key;
  };

  // A plain scalar has the tag `?`. The mark may be that of an anchor or a tag before the quote.
  [[nodiscard]] bool is_double_quoted(const YAML::Mark& mark, const std::string& tag) const {
    if (tag == "?") return false;
    const std::size_t opening = source_->text.find_first_of("\"'|>\n", static_cast<std::size_t>(mark.pos));
    return opening != std::string::npos && source_->text[opening] == '"';
  }

  void count_nodes(std::int64_t added, const Place& place) {
    nodes_ += added;
    if (nodes_ <= kMostNodes) return;
    throw InputError({place, "the file is over the limit of 2 million nodes, with every alias expanded"});
  }

  void add_leaf(Node node, YAML::anchor_t anchor) {
    count_nodes(1, node.place);
    const Built built{std::make_shared<const Node>(std::move(node))};
    if (anchor != YAML::NullAnchor) anchors_[anchor] = built;
    attach(built);
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (std::ssize(open_) >= kDeepestNesting) throw InputError(nested_too_deeply(place_at(mark)));
    open_.push_back({.node = {.kind = kind, .place = place_at(mark)},
                     .anchor = anchor,
                     .is_flow = style == YAML::EmitterStyle::Flow,
                     .nodes_before = nodes_});
    count_nodes(1, open_.back().node.place);
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    if (done.node.entries.size() > 1) drop_repeated_keys(done.node);
    if (done.node.find("<<") != nullptr) expand_merge_key(done.node);
    const Built built{std::make_shared<const Node>(std::move(done.node)), nodes_ - done.nodes_before, done.height};
    if (done.anchor != YAML::NullAnchor) anchors_[done.anchor] = built;
    attach(built);
  }

  void attach(const Built& built) {
    if (open_.empty()) {
      root_ = built.node;
      return;
    }
    Open& parent = open_.back();
    parent.height = std::max(parent.height, built.height + 1);
    if (parent.node.is_list()) {
      parent.node.items.push_back(built.node);
    } else if (parent.key) {
      parent.node.entries.push_back({.key = parent.key->text, .place = parent.key->place, .value = built.node});
      parent.key = nullptr;
    } else if (built.node->is_scalar()) {
      parent.key = built.node;
    } else {
      throw InputError(
          {built.node->place, "a key is missing here, or is not plain text", "look for a doubled comma or bracket"});
    }
  }

  void drop_repeated_keys(Node& map) {
    std::vector<Entry*> sorted;
    sorted.reserve(map.entries.size());
    for (Entry& entry : map.entries) sorted.push_back(&entry);
    std::ranges::sort(sorted, [](const Entry* a, const Entry* b) { return std::tie(a->key, a) < std::tie(b->key, b); });
    for (std::size_t index = 1; index < sorted.size(); ++index) {
      Entry& entry = *sorted[index];
      if (entry.key != sorted[index - 1]->key) continue;
      problems_.add(entry.place, fmt::format("duplicate key {}", ticked(entry.key)),
                    fmt::format("it is also on line {}", sorted[index - 1]->place.line));
      entry.value = nullptr;
    }
    std::erase_if(map.entries, [](const Entry& entry) { return entry.value == nullptr; });
  }

  // The map's own keys win, then earlier sources over later ones.
  void expand_merge_key(Node& map) {
    const Entry merge = *map.find("<<");
    std::erase_if(map.entries, [](const Entry& entry) { return entry.key == "<<"; });
    std::unordered_set<std::string> present;
    for (const Entry& entry : map.entries) present.insert(entry.key);
    for (const NodePtr& source : merge.value->is_list() ? merge.value->items : std::vector{merge.value}) {
      if (!source->is_map()) problems_.add(merge.place, "`<<` takes a map, or a list of maps");
      for (const Entry& entry : source->entries) {
        if (present.insert(entry.key).second) map.entries.push_back(entry);
      }
    }
  }

  SourcePtr source_;
  Problems& problems_;
  std::vector<Open> open_;
  std::unordered_map<YAML::anchor_t, Built> anchors_;
  std::int64_t nodes_ = 0;
  NodePtr root_;
  Place start_;
};

}  // namespace

NodePtr parse_yaml(const SourcePtr& source, Problems& problems) {
  check_before_parsing(source);
  // Without the closing comment, an unclosed quote swallows the rest of the file in silence.
  std::istringstream stream{masked_for_parser(source->text) + "\n#"};
  YAML::Parser parser{stream};
  TreeBuilder builder{source, problems};
  try {
    if (!parser.HandleNextDocument(builder)) return std::make_shared<const Node>(Node{.place = {source, 1, 1}});
    NodePtr root = builder.root();
    // One empty document may follow: a closing `---`.
    if (parser.HandleNextDocument(builder) &&
        (builder.root()->kind != Node::Kind::empty || parser.HandleNextDocument(builder))) {
      throw InputError(explain_leftover(builder.start()));
    }
    return root;
  } catch (const YAML::Exception& error) {
    const Place end = place_of_offset(source, source->text.find_last_not_of('\n') + 1);
    const Place stopped_at = error.mark.is_null() || error.mark.line >= end.line ? end : builder.place_at(error.mark);
    throw InputError(explain_syntax_error(stopped_at, printable(error.msg), builder.open_bracket()));
  }
}

std::string to_flow_text(const Node& node) {
  if (node.is_scalar()) return yaml_scalar(node.text);
  std::vector<std::string> parts;
  parts.reserve(node.items.size() + node.entries.size());
  for (const NodePtr& item : node.items) parts.push_back(to_flow_text(*item));
  for (const Entry& entry : node.entries) parts.push_back(yaml_scalar(entry.key) + ": " + to_flow_text(*entry.value));
  if (node.is_list()) return "[" + joined(parts, ", ") + "]";
  return node.is_map() ? "{" + joined(parts, ", ") + "}" : "null";
}

}  // namespace spar
