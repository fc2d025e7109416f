#include "trace/trace.hpp"

#include "play/integrity.hpp"
#include "trace/reel.hpp"

namespace spar {
namespace {

void check_hud(const Hud& hud) { require(hud.viewport.x > 0 && hud.viewport.y > 0, "a snapshot's viewport"); }

void check_trace(const Trace& trace) {
  check_integrity(trace.scenario);
  require(trace.ends >= 0_ms && trace.ends <= kLongestRun, "its length");
  for (Millis last; const Event& event : trace.events) {
    check_integrity(trace.scenario.stage, event);
    require(event.time >= last && event.time <= trace.ends, "the order of its events");
    last = event.time;
  }
  require(!trace.segments.empty() && trace.segments.front().begins == 0_ms, "its first frame");
  for (Millis last{-1}; const Segment& segment : trace.segments) {
    require(segment.begins > last && segment.begins <= trace.ends, "the order of its frames");
    last = segment.begins;
  }
  for (const Snapshot& snapshot : trace.snapshots) check_hud(snapshot.hud);
  for (const Mismatch& mismatch : trace.mismatches) check_hud(mismatch.expected);
  Reel{trace}.at(0_ms);
}

}  // namespace

void write_trace(const fs::path& path, const Trace& trace) { write_archive(kTraceKind, path, trace); }

Trace read_trace(const fs::path& path) { return decode_trace(read_archive_file(path), path); }

Trace decode_trace(std::string_view bytes, const fs::path& path) {
  return decode_archive<Trace>(kTraceKind, bytes, path, check_trace);
}

}  // namespace spar
