#include "trace/trace.hpp"

#include "play/integrity.hpp"
#include "stored/namesakes.hpp"
#include "trace/cursor.hpp"
#include "trace/v1_trace.hpp"

namespace spar {
namespace {

void check_hud(const Hud& hud) { require(hud.viewport.x > 0 && hud.viewport.y > 0, "a snapshot's viewport"); }

void check_trace(const Trace& trace) {
  check_integrity(trace.scenario);
  require(trace.ends >= 0_ms && trace.ends <= kLongestRun, "its length");
  require(trace.format >= 1 && trace.format <= kTraceKind.version, "its format");
  for (Millis last; const Event& event : trace.events) {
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
  for (Millis last; const Ghost& ghost : trace.ghosts) {
    require(ghost.time >= last && ghost.time <= trace.ends, "the order of its ghosts");
    last = ghost.time;
  }
  TraceCursor cursor{trace};
  cursor.at(0_ms);
  const State& last = cursor.at(trace.ends);
  for (const Event& event : trace.events) check_integrity(trace.scenario.stage, last, event);
}

Trace upgraded_trace(const v1::Trace& old) {
  Trace trace{.format = 1, .scenario = upgraded(old.scenario)};
  copy_namesakes<1>(old, trace);
  return trace;
}

}  // namespace

void write_trace(const fs::path& path, const Trace& trace) { write_archive(kTraceKind, path, trace); }

Trace read_trace(const fs::path& path) { return decode_trace(read_archive_file(path), path); }

Trace decode_trace(std::string_view bytes, const fs::path& path) {
  return decode_archive<Trace>(kTraceKind, bytes, path, check_trace, upgraded_trace);
}

}  // namespace spar
