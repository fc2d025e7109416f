#include "load/composites.hpp"

namespace spar {

bool defines_name(const Node& map, const Entry& entry, std::string_view noun, Problems& problems) {
  try {
    if (entry.implied) {
      std::vector<std::string> defined;
      for (const Entry& other : map.entries) {
        if (!other.implied) defined.push_back(other.key);
      }
      throw unknown_name(noun, entry.key, defined);
    }
    require_id(entry.key);
    return true;
  } catch (const BadValue& bad) {
    problems.add(entry.place, bad.what(), bad.hint);
    return false;
  }
}

}  // namespace spar
