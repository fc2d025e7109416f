#include "live/values.hpp"

#include "load/composites.hpp"
#include "play/paths.hpp"

namespace spar {

std::string value_at(const Stage& stage, const State& state, std::string_view path) {
  // A game asks for the likes of `outcome` in every frame, and those need no search.
  if (const StatePath* const plain = find_state_path(path);
      plain != nullptr && path.find('*') == std::string_view::npos)
    return to_text(plain->read({stage, state}, -1));
  std::vector<std::string> known;
  for (const Reading& reading : read_all_paths({stage, state})) {
    if (reading.path == path) return to_text(reading.value);
    known.push_back(reading.path);
  }
  throw InputError("unknown state path " + ticked(path), hint_for(path, known));
}

}  // namespace spar
