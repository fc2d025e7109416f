#include "search/routine.hpp"

namespace spar {
namespace {

void add_key(std::vector<Input>& inputs, const std::vector<Key>& keys, std::initializer_list<Verb> verbs) {
  if (keys.empty() || keys.front() == Key::left_click || keys.front() == Key::right_click) return;
  for (const Verb verb : verbs) inputs.push_back({{.verb = verb, .key = keys.front()}});
}

Step step_at(Verb verb, Aim aim = {}) { return {.verb = verb, .pointer = {.at = PointsAt::world, .aim = aim}}; }

void add_attacks(std::vector<Input>& inputs, const Stage& stage) {
  inputs.push_back({step_at(Verb::click), true});
  const Kit& kit = stage.players_kit();
  for (const AbilityId id : kit.abilities) {
    const Ability& ability = stage.rules.abilities[id];
    const bool has_mode =
        std::ranges::any_of(kit.modes, [&](ModeId mode) { return stage.rules.modes[mode].ability == id; });
    add_key(inputs, ability.keys, {Verb::press});
    if (ability.can_be_held())
      add_key(inputs, has_mode ? stage.rules.keys.interact : ability.keys, {Verb::hold, Verb::release});
    if (std::ranges::count(ability.keys, Key::right_click) > 0) inputs.push_back({step_at(Verb::right_click), true});
    if (ability.can_be_held() && std::ranges::count(ability.keys, Key::left_click) > 0)
      inputs.insert(inputs.end(), {{step_at(Verb::hold), true}, {step_at(Verb::release), true}});
    if (ability.keys.empty() && !has_mode) inputs.push_back({{.verb = Verb::use, .ability = id}});
  }
  if (kit.modes.size() > 1) add_key(inputs, stage.rules.keys.cycle_mode, {Verb::press});
}

Millis random_delay(Chooser& choose) {
  return choose.one_in(2) ? 0_ms : Millis{choose.between(0, 100 << choose.between(0, 4))};
}

Move random_move(std::size_t inputs, Chooser& choose) {
  Move move{.input = choose.below(inputs)};
  move.cue = choose.one_in(2) ? MoveCue::in_range : static_cast<MoveCue>(choose.below(kNames<MoveCue>.size()));
  if (choose.one_in(2)) move.delay = random_delay(choose);
  return move;
}

void nudge_delay(Millis& delay, Chooser& choose) {
  const int reach = 1 << choose.between(0, 8);
  delay = std::max(delay + Millis{choose.between(-reach, reach)}, 0_ms);
}

void mutate_once(Routine& routine, std::size_t inputs, Chooser& choose) {
  std::vector<Move>& moves = routine.moves;
  const std::size_t place = choose.below(moves.size());
  const auto at = moves.begin() + static_cast<std::ptrdiff_t>(place);
  const auto insert = [&](Move move) {
    moves.insert(at + choose.between(0, 1), move);
    if (place < routine.loop || (place == routine.loop && choose.one_in(2))) ++routine.loop;
  };
  switch (choose.between(0, 10)) {
    case 0: *at = random_move(inputs, choose); break;
    case 1: at->cue = random_move(inputs, choose).cue; break;
    case 2: at->delay = random_delay(choose); break;
    case 3: nudge_delay(at->delay, choose); break;
    case 4: insert(random_move(inputs, choose)); break;
    case 5:
    case 6: insert(choose.pick(moves)); break;
    case 7: std::swap(*at, moves[(place + 1) % moves.size()]); break;
    case 8: routine.loop = choose.below(moves.size()); break;
    default:
      if (moves.size() > 1) moves.erase(at);
      if (place < routine.loop) --routine.loop;
  }
  moves.resize(std::min(moves.size(), kMostMoves));
  routine.loop = std::min(routine.loop, moves.size() - 1);
}

}  // namespace

std::vector<Input> inputs_of(const Stage& stage) {
  constexpr std::int32_t kMostProps = 6;
  const Bindings& keys = stage.rules.keys;
  std::vector<Input> inputs;
  // Most of what is worth finding is about attacks, so those are drawn more often.
  for (int copies = 0; copies < 6; ++copies) add_attacks(inputs, stage);
  inputs.push_back({step_at(Verb::move_to), true});
  inputs.insert(inputs.end(), 4, {.step = step_at(Verb::move_to), .retreats = true});
  for (const auto* const way : {&keys.up, &keys.down, &keys.left, &keys.right, &keys.run})
    add_key(inputs, *way, {Verb::hold, Verb::release});
  for (const auto* const tapped : {&keys.interact, &keys.preferences, &keys.close})
    add_key(inputs, *tapped, {Verb::press});
  for (const Key slot : std::span{keys.slots}.first(std::min(keys.slots.size(), stage.player().items.size())))
    add_key(inputs, {slot}, {Verb::press});

  std::vector<std::pair<std::int64_t, Aim>> props;
  for (const DoorId id : stage.plan.doors.ids())
    props.emplace_back(farness(stage.plan.doors[id].pos - stage.cast[kPlayer].pos), Aim{.door = id});
  for (const ObjectId id : stage.objects.ids()) {
    if (stage.objects[id].kind == ObjectKind::item)
      props.emplace_back(farness(stage.objects[id].pos - stage.cast[kPlayer].pos), Aim{.object = id});
  }
  std::ranges::stable_sort(props, {}, [](const auto& prop) { return prop.first; });
  props.resize(std::min<std::size_t>(props.size(), kMostProps));
  for (const auto& [distance, aim] : props) inputs.push_back({step_at(Verb::click, aim)});
  return inputs;
}

Routine random_routine(std::size_t inputs, Chooser& choose) {
  Routine routine;
  for (int moves = choose.between(1, 6); moves > 0; --moves) routine.moves.push_back(random_move(inputs, choose));
  if (choose.one_in(2)) routine.loop = choose.below(routine.moves.size());
  return routine;
}

Routine mutated(Routine routine, std::size_t inputs, Chooser& choose) {
  do {
    mutate_once(routine, inputs, choose);
  } while (!choose.one_in(2));
  return routine;
}

Routine unrolled(Routine routine, std::size_t moves) {
  const std::size_t period = routine.moves.size() - routine.loop;
  while (routine.moves.size() + period <= std::min(moves + period, kMostMoves)) {
    for (std::size_t copied = 0; copied < period; ++copied) routine.moves.push_back(routine.moves[routine.loop++]);
  }
  return routine;
}

}  // namespace spar
