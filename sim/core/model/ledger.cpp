#include "core/model/ledger.hpp"

#include "core/combat/targets.hpp"

namespace spar {
namespace {

template <class IdType>
void credit(Table<IdType, std::int64_t>& accounts, IdType id, std::int64_t amount) {
  if (!id || amount == 0) return;
  if (!accounts.holds(id)) accounts.resize(static_cast<std::size_t>(id.raw) + 1);
  accounts[id] += amount;
}

}  // namespace

SPAR_COLD void count_uptime(const Stage& stage, const State& state, Uptime& uptime) {
  const std::int64_t passed = (state.time - uptime.counted_to).raw;
  if (passed <= 0) return;
  uptime.counted_to = state.time;
  const auto is_fighting = [&](ActorId id) {
    return id != kPlayer && !state.actors[id].ko && is_foe(stage, state, id);
  };
  for (const ActorId npc : stage.npcs()) uptime.of_foes += is_fighting(npc) ? passed : 0;
  for (const ActiveBuff& active : state.buffs)
    credit(uptime.on_foes, active.buff, is_fighting(active.bearer) ? passed : 0);
}

void credit_healing(Ledger& ledger, SlotId source, std::int32_t gained) { credit(ledger.healed, source, gained); }

void credit_healing(Ledger& ledger, ItemId source, std::int32_t gained) {
  credit(ledger.healed_by_items, source, gained);
}

void add_ward(Ledger& ledger, const Ward& ward) {
  const auto same = std::ranges::find_if(
      ledger.wards, [&](const Ward& each) { return each.bearer == ward.bearer && each.source == ward.source; });
  if (same != ledger.wards.end()) {
    same->left += ward.left;
  } else if (ward.left > 0) {
    ledger.wards.push_back(ward);
  }
}

void credit_shielding(Ledger& ledger, ActorId bearer, std::int64_t absorbed) {
  for (Ward& ward : ledger.wards) {
    if (ward.bearer != bearer) continue;
    const std::int64_t spent = std::min(absorbed, ward.left);
    credit(ledger.shielded, ward.source, spent);
    ward.left -= spent;
    absorbed -= spent;
  }
  std::erase_if(ledger.wards, [](const Ward& ward) { return ward.left == 0; });
}

}  // namespace spar
