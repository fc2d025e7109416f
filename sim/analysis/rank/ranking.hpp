// What `spar rank` has played, and as much of it as one shard has.
#pragma once

#include "tune/optimum.hpp"

namespace spar {

// `party` leaves each ally out in turn.
SPAR_ENUM(RankKind, passives, kits, party, numbers);

struct RankedVersion {
  std::string arguments;  // For `spar run`.
  bool has_dice = false;
  Series fights;
  SPAR_FIELDS(RankedVersion, arguments, has_dice, fights);
};

constexpr std::size_t kAsWritten = 0;

// One version less another.
struct RankEntry {
  std::string name;
  std::uint32_t plus = kAsWritten;
  std::uint32_t minus = kAsWritten;
  std::int32_t stacks = 0;  // If not 0, this is a point on the curve of the entry of that name, and is not ranked.
  std::string written;      // These three are a number's values.
  std::string down;
  std::string up;
  SPAR_FIELDS(RankEntry, name, plus, minus, stacks, written, down, up);
};

struct RankedPair {
  std::uint32_t first = 0;  // Entries.
  std::uint32_t second = 0;
  std::int64_t fights = 0;
  StoredEstimate synergy;
  StoredEstimate together;  // The gain of both.
  bool is_significant = false;
  std::string replay;
  SPAR_FIELDS(RankedPair, first, second, fights, synergy, together, is_significant, replay);
};

// Each entry is looked at after `first` fights, and again each time that they have doubled.
struct Looks {
  std::int64_t first = 1;
  std::int64_t most = 1;
  Percent error;         // An entry that is known this closely is played no further.
  std::int64_t top = 1;  // Nor is one that is clearly not among this many best.
  SPAR_FIELDS(Looks, first, most, error, top);

  [[nodiscard]] std::int64_t after(std::int64_t fights) const { return std::min(fights * 2, most); }
  [[nodiscard]] bool is_close_enough(const Contrast& contrast) const;
};

struct Ranking {
  Stamp stamp;
  std::string title;
  RankKind kind = RankKind::passives;
  std::string seat;  // Whom the change is made to; empty for a new ally.
  std::string metric;
  bool lower_is_better = false;
  bool replaces_win_rate = false;  // The metric was not asked for, and the win rate could not tell.
  bool is_at_its_best = false;     // Each entry has a searched policy.
  Looks looks;
  std::vector<RankedVersion> versions;
  std::vector<RankEntry> entries;
  std::vector<RankedPair> pairs;
  std::vector<Optimum> build;         // One, if it was asked for.
  std::vector<std::string> left_out;  // Each with its reason.
  std::string no_contest;
  SPAR_FIELDS(Ranking, stamp, title, kind, seat, metric, lower_is_better, replaces_win_rate, is_at_its_best, looks,
              versions, entries, pairs, build, left_out, no_contest);

  static constexpr ArchiveKind kKind{.name = "ranking"};
  void check() const;
  void merge(const Ranking& part);

  // Of one version less another, over as many of the first `fights` as both have played.
  [[nodiscard]] std::optional<Contrast> difference(std::size_t plus, std::size_t minus, std::int64_t fights) const;
  [[nodiscard]] SeriesView first_fights(std::size_t version, std::int64_t fights) const;

  // What entries are ranked by: the gain, or for a number the size of its effect.
  [[nodiscard]] Estimate worth_of(const Estimate& difference) const;
  // Whether that is the difference with its sign turned.
  [[nodiscard]] bool is_turned(double difference) const {
    return kind == RankKind::numbers ? difference < 0 : lower_is_better;
  }
};

// They refer to the ranking.
Reports reports_of(const Ranking& ranking);

}  // namespace spar
