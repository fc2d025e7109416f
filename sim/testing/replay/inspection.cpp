#include "replay/inspection.hpp"

#include <unordered_map>

#include "load/scalars.hpp"
#include "play/paths.hpp"
#include "run/narration.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

void add_paths(const Stage& stage, const StatePath& general, Expectation path, std::vector<NamedPath>& paths) {
  path.path = general.path;
  if (general.type != PathType::stat) {
    paths.push_back({spell_path(stage, path), path});
    return;
  }
  for (const StatId stat : stage.rules.stats.ids()) {
    path.stat = stat;
    paths.push_back({spell_path(stage, path), path});
  }
}

}  // namespace

std::vector<NamedPath> paths_of_the_rest(const Stage& stage) {
  std::vector<NamedPath> paths;
  for (const StatePath& path : state_paths()) {
    if (path.subject() == Subject::npc) continue;
    for (const auto id : ids_of(stage, path.subject())) add_paths(stage, path, {.subject = id.raw}, paths);
  }
  return paths;
}

std::vector<NamedPath> paths_of_npc(const Stage& stage, const Actor& npc) {
  std::vector<NamedPath> paths;
  for (const StatePath& path : state_paths()) {
    if (path.subject() == Subject::npc) add_paths(stage, path, {.newcomer = npc.name}, paths);
  }
  return paths;
}

std::vector<NamedPath> paths_with(const Stage& stage, const State& last, std::string_view filter, ActorId first,
                                  std::size_t most) {
  const std::string wanted = folded(filter);
  std::vector<NamedPath> kept;
  const auto keep = [&](std::vector<NamedPath> paths) {
    for (NamedPath& path : paths) {
      if (kept.size() < most && path.name != "time" && folded(path.name).find(wanted) != std::string::npos)
        kept.push_back(std::move(path));
    }
  };
  if (last.npcs().holds(first)) keep(paths_of_npc(stage, last.actors[first]));
  keep(paths_of_the_rest(stage));
  for (const ActorId id : last.npcs()) {
    if (id != first && kept.size() < most) keep(paths_of_npc(stage, last.actors[id]));
  }
  return kept;
}

std::vector<InspectedValue> inspect(const StateView& view, const std::vector<NamedPath>& paths, const StateView& other,
                                    const std::vector<NamedPath>& other_paths) {
  std::unordered_map<std::string_view, const Expectation*> others;
  for (const NamedPath& each : other_paths) others.emplace(each.name, &each.path);
  std::vector<InspectedValue> values;
  for (const NamedPath& each : paths) {
    InspectedValue found{each.name, to_text(read_path(view, each.path))};
    if (const auto twin = others.find(each.name); twin != others.end())
      found.other = to_text(read_path(other, *twin->second));
    if (found.other == found.value) found.other.clear();
    const bool is_absent = each.path.newcomer.archetype && !find_actor(view.state, each.path.newcomer);
    if (!is_absent || !found.other.empty()) values.push_back(std::move(found));
  }
  return values;
}

std::vector<std::size_t> filter_events(const Stage& stage, const State& last, const Events& events,
                                       std::string_view filter) {
  const std::string wanted = folded(filter);
  std::vector<std::string_view> words = split(wanted, ' ');
  std::erase_if(words, [](std::string_view word) { return word.empty() || word == "-"; });
  std::vector<std::size_t> kept;
  for (std::size_t index = 0; index < events.size(); ++index) {
    const std::string text = words.empty() ? ""
                                           : folded(narrate(stage, last, events[index], Naming::labels)) + " " +
                                                 std::string{name_of(events[index].kind)};
    const auto is_met = [&](std::string_view word) {
      return word.starts_with('-') ? text.find(word.substr(1)) == std::string::npos
                                   : text.find(word) != std::string::npos;
    };
    if (std::ranges::all_of(words, is_met)) kept.push_back(index);
  }
  return kept;
}

std::optional<Element> area_of_difference(const Hud& first, const Hud& second) {
  const auto look = [](const Element& each) {
    return std::tie(each.rect, each.text, each.icon, each.ink, each.fill, each.border, each.outline, each.progress,
                    each.opacity, each.scale);
  };
  std::optional<Element> area;
  for (const auto& [hud, other] : {std::pair{&first, &second}, {&second, &first}}) {
    for (const Element& element : hud->elements) {
      const Element* const twin = other->find(element.id);
      if (twin != nullptr && look(*twin) == look(element)) continue;
      if (!area || (area->in_world && !element.in_world)) area = element;
      if (area->in_world == element.in_world) area->rect = area->rect.joined_with(element.rect);
    }
  }
  return area;
}

Millis parse_instant(std::string_view text) {
  return {static_cast<std::int32_t>(duration_up_to(kLongestRun).checked(text))};
}

std::string_view explain(Refusal reason) {
  switch (reason) {
    case Refusal::none: break;
    case Refusal::cooldown: return "The ability's cooldown had not passed.";
    case Refusal::busy: return "A windup, a recovery or a stagger was still under way.";
    case Refusal::wrong_mode: return "The mode in effect does not have this action.";
    case Refusal::knocked_out: return "The actor was knocked out.";
    case Refusal::modal: return "A modal was open, and blocks input to the world.";
    case Refusal::typing: return "A text field had the focus, so no key reached the game.";
    case Refusal::transition: return "These rules drop the mode key during a transition.";
    case Refusal::no_target: return "Nothing was in reach.";
    case Refusal::duplicate: return "The inventory already has this item.";
    case Refusal::not_carried: return "The inventory does not have this item.";
    case Refusal::unreachable: return "Walls, furniture or closed doors leave no way there.";
    case Refusal::locked: return "The player holds neither its key nor a pick.";
    case Refusal::wrong_code: return "That is not the door's code.";
    case Refusal::locked_out: return "The tries at this lock are used up.";
    case Refusal::failed: return "The script has the minigame fail.";
    case Refusal::exhausted: return "The ability costs more than is left of the resource.";
    case Refusal::stunned: return "The actor was stunned.";
    case Refusal::silenced: return "The actor was silenced.";
    case Refusal::disabled: return "This mechanic is off in these rules.";
    case Refusal::unhurt: return "The player is at full health.";
    case Refusal::absent: return "The target was not there.";
  }
  return "";
}

}  // namespace spar
