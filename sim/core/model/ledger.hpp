// The books of a fight. Only reports read them, and no rule does.
#pragma once

#include "core/model/pools.hpp"

namespace spar {

SPAR_ENUM(SubjectKind, none, ability, mode, object, item, modal, character, key, room, door, buff, objective, cue,
          combo, passive, kit, projectile, zone);

// A row of the rules or of the stage, which something is about.
struct Topic {
  SubjectKind kind = SubjectKind::none;
  std::int32_t id = -1;
  SPAR_FIELDS(Topic, kind, id);
};

// What one actor has done with one ability, passive or item, or by its kit's own triggers. That includes what was done
// by the buffs and things that it made. The damage attempted is absorbed + dealt + overkill.
struct Account {
  ActorId owner;
  Topic topic;
  std::int32_t uses = 0;
  std::int64_t hits = 0;
  Health dealt = 0;
  Health overkill = 0;
  Health absorbed = 0;
  Health healed = 0;
  Health shielded = 0;
  SPAR_FIELDS(Account, owner, topic, uses, hits, dealt, overkill, absorbed, healed, shielded);
};

// The part of an actor's shield that one account gave it.
struct Ward {
  ActorId bearer;
  AccountId account;
  Health left = 0;
  SPAR_FIELDS(Ward, bearer, account, left);
};

// Milliseconds, added up over those of one side who take part, while they stand.
struct SideTime {
  std::int64_t standing = 0;
  Table<BuffId, std::int64_t> buffed;
  SPAR_FIELDS(SideTime, standing, buffed);
};

// Kept only if the rules have buffs.
struct Uptime {
  Millis counted_to;
  SideTime home;
  SideTime foes;
  SPAR_FIELDS(Uptime, counted_to, home, foes);
};

struct Ledger {
  Table<AccountId, Account> accounts;
  std::vector<Ward> wards;
  Uptime uptime;
  std::vector<std::int32_t> priority_uses;
  SPAR_FIELDS(Ledger, accounts, wards, uptime, priority_uses);
};

}  // namespace spar
