#include "load/schema.hpp"

#include <nlohmann/json.hpp>

#include "load/loader.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

using Schema = nlohmann::ordered_json;

// JSON Schema's patterns have no flag for ignoring case.
std::string in_any_case(const std::vector<std::string>& words) {
  std::string pattern;
  for (const char letter : joined(words, "|")) {
    const auto lower = static_cast<char>(letter | 0x20);
    if (lower >= 'a' && lower <= 'z') {
      pattern += {'[', lower, static_cast<char>(lower & ~0x20), ']'};
    } else {
      pattern += letter == '-' || letter == '_' ? std::string{"[-_ ]"} : std::string(1, letter);
    }
  }
  return "^(" + pattern + ")$";
}

std::string path_pattern(std::string_view path) {
  std::vector<std::string> parts;
  if (path == "*") return ".";
  for (const std::string_view part : split(path, '.')) parts.emplace_back(part == "*" ? "[^.]+" : part);
  return "^" + joined(parts, "\\.") + "$";
}

Schema schema_of(const Description& description);

Schema record_schema(const Description& record) {
  Schema schema{{"type", {"object", "null"}}, {"properties", {{"<<", true}}}, {"additionalProperties", false}};
  for (const Description& field : record.children) {
    const bool is_pattern = field.name.find('*') != std::string::npos;
    schema[is_pattern ? "patternProperties" : "properties"][is_pattern ? path_pattern(field.name) : field.name] =
        schema_of(field);
  }
  if (record.or_text) schema["type"].insert(schema["type"].end(), {"string", "number"});
  return schema;
}

Schema shape_schema(const Description& description) {
  // It starts as a number, and has no stray letter among its digits.
  Schema quantity{{"type", {"number", "string"}},
                  {"pattern", R"(^\s*[-+]?\.?[0-9](?![0-9.]*[A-DF-Za-df-z][0-9]+\s*$))"}};
  const Schema removed{{"const", "none"}};
  switch (description.shape) {
    case Shape::anything: return Schema::object();
    case Shape::text: return {{"type", {"string", "number", "boolean"}}};
    case Shape::whole: return {{"type", {"integer", "string"}}, {"pattern", R"(^\s*[-+]?[0-9]+(\.0*)?\s*$)"}};
    case Shape::quantity: return quantity;
    case Shape::formula: return {{"type", {"number", "string"}}};
    case Shape::boolean:
      return {{"type", {"boolean", "string"}},
              {"pattern", in_any_case({"true", "false", "yes", "no", "on", "off", "y", "n"})}};
    case Shape::colour: return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"}};
    case Shape::choice:
      return {{"anyOf",
               {{{"enum", description.choices}},
                {{"type", "string"}, {"pattern", in_any_case(description.choices)}},
                {{"type", "integer"}, {"minimum", 0}, {"maximum", 9}}}}};  // A digit key, unquoted.
    case Shape::point: return {{"type", "array"}, {"items", quantity}, {"minItems", 2}, {"maxItems", 2}};
    case Shape::list: {
      const Schema item = schema_of(description.prototype.front());
      const Schema list{{"type", {"array", "null"}}, {"items", item}};
      return description.or_text ? Schema{{"anyOf", {list, item}}} : list;
    }
    case Shape::named: {
      const Schema row{{"anyOf", {schema_of(description.prototype.front()), removed}}};
      return {{"anyOf", {{{"type", {"object", "null"}}, {"additionalProperties", row}}, removed}}};
    }
    case Shape::record: break;
  }
  return record_schema(description);
}

Schema schema_of(const Description& description) {
  Schema schema = shape_schema(description);
  if (!description.doc.empty()) schema["description"] = description.doc;
  return schema;
}

// Every path that `set` can name below `node`.
void add_paths(const Description& node, const std::string& path, Description& set) {
  if (!path.empty()) {
    const bool is_group = node.shape == Shape::record || node.shape == Shape::named;
    set.children.push_back(is_group ? Description{.doc = node.doc} : node);
    set.children.back().name = path;
  }
  const std::string prefix = path.empty() ? "" : path + ".";
  if (node.shape == Shape::record) {
    for (const Description& field : node.children) add_paths(field, prefix + field.name, set);
  } else if (!node.prototype.empty()) {
    add_paths(node.prototype.front(), prefix + "*", set);
  }
}

// Lets a `$NAME` stand for any value below the top.
void allow_placeholders(Schema& schema) {
  constexpr std::string_view kPlaceholder = R"(\$\{?[A-Za-z_])";
  if (!schema.is_object()) return;
  for (const char* const key : {"properties", "patternProperties", "anyOf"}) {
    if (!schema.contains(key)) continue;
    for (Schema& inner : schema[key]) allow_placeholders(inner);
  }
  for (const char* const key : {"items", "additionalProperties"}) {
    if (schema.contains(key)) allow_placeholders(schema[key]);
  }
  if (schema.contains("pattern")) {
    schema["pattern"] = schema["pattern"].get<std::string>() + "|" + std::string{kPlaceholder};
  } else if (schema.contains("type") && schema["type"].dump().find("string") == std::string::npos) {
    if (!schema["type"].is_array()) schema["type"] = Schema::array({schema["type"]});
    schema["type"].push_back("string");
    schema["pattern"] = kPlaceholder;
  }
}

Schema schema_of_document(Description format, const std::vector<Description>& settable, const std::string& title) {
  Description set{.shape = Shape::record, .name = "set"};
  for (Description each : settable) {
    std::erase_if(each.children, [](const Description& key) {
      return key.name == "set" || key.name == "script" || key.name == "cases";
    });
    add_paths(each, "", set);
  }
  for (Description& field : format.children) {
    if (field.name != set.name) continue;
    set.doc = field.doc;
    field = set;
  }
  Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
  schema.update(schema_of(format));
  return schema;
}

}  // namespace

std::string document_schema(Description format, const std::vector<Description>& settable, const std::string& title) {
  return schema_of_document(std::move(format), settable, title).dump(2) + "\n";
}

std::string scenario_schema() {
  Schema schema = schema_of_document(describe_scenario_format(),
                                     {describe_rule_set_format(), describe_scenario_format()}, "spar scenario");
  for (Schema& key : schema["properties"]) allow_placeholders(key);
  return schema.dump(2) + "\n";
}

std::string rule_set_schema() {
  return document_schema(describe_rule_set_format(), {describe_rule_set_format()}, "spar rule set");
}

}  // namespace spar
