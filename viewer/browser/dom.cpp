#include "dom.hpp"

#include <cmath>

namespace spar::viewer::dom {

val new_element(const char* tag) { return val::global("document").call<val>("createElement", val{tag}); }

std::string trace() { return val::module_property("trace").as<std::string>(); }

void show_message(const std::string& text) {
  val::global("document").call<val>("getElementById", val{"message"}).set("textContent", text);
}

float density() { return std::max(val::global("devicePixelRatio").as<float>(), 1.0F); }

Pixel size() {
  const auto side = [](const char* name) {
    return std::max(static_cast<std::int32_t>(std::lround(val::global(name).as<float>() * density())), 1);
  };
  return {side("innerWidth"), side("innerHeight")};
}

std::string fragment() { return val::global("location")["hash"].as<std::string>(); }

void replace_fragment(const std::string& fragment) {
  val::global("history").call<void>("replaceState", val::null(), val{""}, fragment);
}

std::string address() { return val::global("location")["href"].as<std::string>(); }

void copy_to_clipboard(const std::string& text) {
  // A page that is served without HTTPS has no clipboard.
  if (const val clipboard = val::global("navigator")["clipboard"]; !clipboard.isUndefined())
    clipboard.call<void>("writeText", text);
}

void download(const std::string& name, const std::string& text) {
  const val parts = val::array();
  parts.call<void>("push", text);
  val link = new_element("a");
  link.set("href", val::global("URL").call<val>("createObjectURL", val::global("Blob").new_(parts)));
  link.set("download", name);
  link.call<void>("click");
}

}  // namespace spar::viewer::dom
