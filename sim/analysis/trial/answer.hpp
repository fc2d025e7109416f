// What the answers to all the questions share: how they are stored in parts, merged and reported.
#pragma once

#include <bit>
#include <functional>

#include "balance/parts.hpp"
#include "play/integrity.hpp"
#include "report/warning.hpp"

namespace spar {

// A double, to the bit.
struct Real {
  std::uint64_t raw = 0;

  static Real of(double value) { return {std::bit_cast<std::uint64_t>(value)}; }
  [[nodiscard]] double value() const { return std::bit_cast<double>(raw); }
  bool operator==(const Real&) const = default;
};

struct StoredEstimate {
  bool is_known = false;
  bool has_interval = false;
  Real mean;
  Real low;
  Real high;
  SPAR_FIELDS(StoredEstimate, is_known, has_interval, mean, low, high);

  static StoredEstimate of(const std::optional<Estimate>& estimate);
  [[nodiscard]] std::optional<Estimate> value() const;
};

// Both throw DecodeError for what no fight could have given.
void check_stored(Real number);
void check_stored(const StoredEstimate& estimate);

// Which question a part answers, and which share of it. A whole answer is shard 1 of 1.
struct Stamp {
  std::uint64_t fingerprint = 0;  // Equal for questions that play the same fights, wherever their files are.
  std::int32_t rules_version = 0;
  std::int64_t shard = 1;
  std::int64_t shards = 1;
  SPAR_FIELDS(Stamp, fingerprint, rules_version, shard, shards);

  static Stamp of(std::uint64_t question, Shard share) { return {question, kRulesVersion, share.index, share.count}; }

  // A question is a list of tasks that do not depend on each other, and a shard takes every Nth.
  [[nodiscard]] bool takes(std::size_t task) const { return static_cast<std::int64_t>(task) % shards == shard - 1; }
};

// An Answer has a `stamp`, a `kKind`, `check()`, which throws DecodeError, and `merge(part)`.
template <class Answer>
Answer decode_answer(std::string_view bytes, const fs::path& path) {
  return decode_archive<Answer>(Answer::kKind, bytes, path, [](const Answer& answer) {
    const Stamp& stamp = answer.stamp;
    require(stamp.shard >= 1 && stamp.shard <= stamp.shards && stamp.shards <= kMostShards, "its shard number");
    answer.check();
  });
}

std::string mismatch_between(const Stamp& part, const Stamp& first);

// Throws InputError for a part that is missing, repeated or from another question.
template <class Answer>
Answer merge_answers(const std::vector<fs::path>& paths) {
  std::map<std::int64_t, Answer> parts;
  ShardSet seen;
  for (const fs::path& path : paths) {
    auto part = decode_answer<Answer>(read_archive_file(path), path);
    const Stamp stamp = part.stamp;
    seen.add(path, {stamp.shard, stamp.shards},
             parts.empty() ? "" : mismatch_between(stamp, parts.begin()->second.stamp));
    parts.emplace(stamp.shard, std::move(part));
  }
  seen.require_all();
  Answer whole = std::move(parts.begin()->second);
  for (auto part = std::next(parts.begin()); part != parts.end(); ++part) whole.merge(part->second);
  whole.stamp.shards = 1;
  return whole;
}

// A whole answer in each output format. None holds a timing, so each repeats to the byte.
struct Reports {
  std::string title;
  std::vector<std::string> lead;  // The answer, in a few lines.
  WarningList warnings;
  std::vector<std::string> blocks;  // The text below those. An empty one is left out.
  Json json = Json::object();
  std::string csv;
  std::function<std::string()> html;  // Likewise below them. It may play fights, so it waits to be asked.
  std::string markdown;               // These two are empty for a question that has none.
  std::string output_file;
  bool has_failed = false;
};

// Three cells.
std::string csv_cells(const std::optional<Estimate>& estimate);

// With its sign, and `±` the 95% interval.
std::string brief_difference(const AnyMetric& metric, const std::optional<Estimate>& difference);

// Such as "a, b and 3 more".
std::string some_of(const std::vector<std::string>& names, std::size_t most);

}  // namespace spar
