#include "play/value_checks.hpp"

#include "hud/layout.hpp"

namespace spar {

bool is_viewport(Pixel size) {
  return is_between(size.x, kSmallestViewport.x, kViewportSides.high) &&
         is_between(size.y, kSmallestViewport.y, kViewportSides.high);
}

bool has_mode(const Kit& kit, ModeId mode) {
  return mode ? std::ranges::find(kit.modes, mode) != kit.modes.end() : kit.modes.empty();
}

bool ValueChecks::allow(Topic topic) const {
  return topic.kind == SubjectKind::none ? topic.id == -1 : topic.id >= 0 && topic.id < count_of(topic.kind);
}

bool ValueChecks::allow(Widget widget) const {
  if (widget.kind == WidgetKind::item) return stage.rules.items.holds({widget.index});
  return widget.kind != WidgetKind::character || stage.rules.characters.holds({widget.index});
}

std::int64_t ValueChecks::count_of(SubjectKind kind) const {
  switch (kind) {
    case SubjectKind::none: break;
    case SubjectKind::ability: return count_of(AbilityId{});
    case SubjectKind::mode: return count_of(ModeId{});
    case SubjectKind::object: return count_of(ObjectId{});
    case SubjectKind::item: return count_of(ItemId{});
    case SubjectKind::modal: return std::ssize(kNames<Modal>);
    case SubjectKind::character: return count_of(CharacterId{});
    case SubjectKind::key: return std::ssize(kNames<Key>);
    case SubjectKind::room: return count_of(RoomId{});
    case SubjectKind::door: return count_of(DoorId{});
    case SubjectKind::buff: return count_of(BuffId{});
    case SubjectKind::objective: return stage.objectives.count();
    case SubjectKind::cue: return count_of(CueId{});
    case SubjectKind::combo: return stage.rules.combos.sequences.count();
    case SubjectKind::passive: return count_of(PassiveId{});
    case SubjectKind::kit: return count_of(KitId{});
    case SubjectKind::projectile: return count_of(ProjectileId{});
    case SubjectKind::zone: return count_of(ZoneId{});
  }
  return 0;
}

}  // namespace spar
