// A recorded run. It holds every state, so showing it takes no rules; only `verify` plays it again.
#pragma once

#include <string>
#include <vector>

#include "io/archive.hpp"
#include "load/origin.hpp"
#include "run/run.hpp"

namespace spar {

// A stretch of frames that can be unpacked alone. A frame is an instant at which the state changed.
//
// Unpacked, it is the gaps between its frames' times, the first frame's state, and each later frame's change.
struct Segment {
  Millis begins;
  std::string packed;
  std::uint64_t hash = 0;  // Of its last state, which guards the changes that lead to it.
  SPAR_FIELDS(Segment, begins, packed, hash);
};

// One field of one HUD element in one snapshot. A side that lacks it has an empty string.
struct FieldChange {
  std::string snapshot;  // As Snapshot::heading() gives it.
  Millis time;
  std::string field;
  std::string expected;
  std::string actual;
  SPAR_FIELDS(FieldChange, snapshot, time, field, expected, actual);
};

// A snapshot that differs from its golden.
struct Mismatch {
  std::string snapshot;
  Millis time;
  Hud expected;
  std::vector<FieldChange> changes;
  SPAR_FIELDS(Mismatch, snapshot, time, expected, changes);
};

// Where a log of real play says that an actor was.
struct Ghost {
  Millis time;
  std::string actor;
  Vec pos;
  SPAR_FIELDS(Ghost, time, actor, pos);
};

constexpr ArchiveKind kTraceKind{.name = "trace", .version = 2};

struct Trace {
  std::int32_t format = 0;  // The version that recorded it, in whose layout its segments stay.
  std::int32_t rules_version = 0;
  Origin origin;
  Scenario scenario;
  Millis ends;
  Events events;
  std::vector<Segment> segments;
  std::vector<Snapshot> snapshots;
  std::vector<Failure> failures;
  std::vector<Mismatch> mismatches;
  bool is_audit = false;      // Then each failure is a departure, with the game's side as `expected`.
  std::vector<Ghost> ghosts;  // In time order.
  SPAR_FIELDS(Trace, format, rules_version, origin, scenario, ends, events, segments, snapshots, failures, mismatches,
              is_audit, ghosts);
};

void write_trace(const fs::path& path, const Trace& trace);
// Both throw InputError for a file that is damaged, or newer than this build.
Trace read_trace(const fs::path& path);
Trace decode_trace(std::string_view bytes, const fs::path& path);

}  // namespace spar
