#include "game/link.hpp"

#include <fmt/format.h>

#include <cmath>

#include "os/signals.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr int kProtocol = 1;
constexpr int kLongestQuote = 300;
constexpr const char* kLogHint = "standard output is for answers alone, so log to standard error";

std::string last_lines(std::string_view text, std::size_t count) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  const std::vector<std::string_view> lines = split(text, '\n');
  std::string shown;
  for (const std::string_view line : std::span{lines}.last(std::min(lines.size(), count)))
    shown += "    " + cut_to(printable(line), kLongestQuote) + "\n";
  return shown;
}

std::string how_it_ended(int code) {
  if (os::is_signal_number(code - 128)) return fmt::format("was killed by signal {}", code - 128);
  return fmt::format("exited with {}", code);
}

std::string reason_in(const Answer& why) { return why.is_string() ? why.get<std::string>() : brief_text(why); }

// An unknown key is refused, since a line of a JSON log would otherwise pass for `{}`.
bool is_an_answer(const Answer& answer, const Json& request) {
  if (!answer.is_object()) return false;
  if (answer.contains("error") || answer.contains("unsupported")) return true;
  if (request["op"] == "read") return answer.size() == 1 && answer.contains("values") && answer["values"].is_object();
  const auto is_event = [](const Answer& event) { return event.is_object() && event.contains("kind"); };
  return answer.empty() || (answer.size() == 1 && answer.contains("events") && answer["events"].is_array() &&
                            std::all_of(answer["events"].begin(), answer["events"].end(), is_event));
}

Answer take_events(Answer answer) { return std::move(answer["events"]); }

}  // namespace

std::string brief_text(const Answer& value) {
  const auto flat = [](const Answer& part) -> std::string {
    if (part.is_number_float()) return fmt::format("{}", std::round(part.get<double>() * 1e6) / 1e6 + 0.0);  // Not -0.
    if (part.is_primitive()) return part.dump();
    return part.is_array() ? "[...]" : "{...}";
  };
  if (!value.is_array()) return flat(value);
  std::vector<std::string> items;
  for (const Answer& item : value) items.push_back(flat(item));
  return "[" + joined(items, ", ") + "]";
}

void GameLink::start(std::uint64_t seed, Json stage) {
  if (was_given_up_) throw Unsupported("the game broke down in an earlier scenario");
  if (!process_) process_.emplace(command_);
  ask({{"op", "start"}, {"protocol", kProtocol}, {"seed", seed}, {"stage", std::move(stage)}});
}

Answer GameLink::advance(Millis to) { return take_events(ask({{"op", "advance"}, {"to", to.raw}})); }

Answer GameLink::step(Json step) { return take_events(ask({{"op", "step"}, {"step", std::move(step)}})); }

Answer GameLink::read(const std::vector<std::string>& paths) {
  return std::move(ask({{"op", "read"}, {"paths", paths}})["values"]);
}

void GameLink::finish() {
  if (!process_) return;
  process_->hang_up(deadline());
  if (!process_->unread().empty())
    give_up("the game printed " + ticked(process_->unread(), kLongestQuote) + " after its last answer", kLogHint);
  const std::optional<int> code = process_->exit_code();
  if (!code) give_up(fmt::format("the game was still running {} after its input ended", format_time(timeout_)));
  if (*code != 0) give_up(fmt::format("the game {} when its input ended", how_it_ended(*code)));
  errors_ += process_->take_errors();
  process_.reset();
}

Answer GameLink::ask(const Json& request) {
  if (!process_) throw std::logic_error("the game has not started");
  last_request_ = dump(request, -1);
  const std::optional<std::string> line = process_->exchange(last_request_, deadline());
  if (!line) {
    const std::string& unread = process_->unread();
    if (unread.size() > os::Process::kLongestLine) give_up("the game printed a line over the limit of 16 MiB");
    const std::string part = unread.empty() ? "" : ", having printed " + ticked(unread) + " with no line end";
    if (const std::optional<int> code = process_->exit_code())
      give_up("the game " + how_it_ended(*code) + " before it answered" + part);
    give_up("the game did not answer within " + format_time(timeout_) + part,
            "end each answer with a newline and flush it; if the game is only slow, raise --game-timeout");
  }
  Answer answer = Answer::parse(*line, nullptr, false);
  if (!is_an_answer(answer, request))
    give_up("the game printed " + ticked(*line, kLongestQuote) + ", which is no answer to the request", kLogHint);
  if (answer.contains("error")) {
    constexpr std::size_t kMostLines = 12;
    const std::string why = reason_in(answer["error"]);
    const std::vector<std::string_view> lines = split(why, '\n');
    std::string message = "the game answered with an error:";
    for (const std::string_view each : std::span{lines}.first(std::min(lines.size(), kMostLines)))
      message += "\n    " + cut_to(printable(each), kLongestQuote);
    throw error(message);
  }
  if (answer.contains("unsupported"))
    throw Unsupported(cut_to(printable(reason_in(answer["unsupported"])), kLongestQuote));
  return answer;
}

os::Process::Deadline GameLink::deadline() const {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds{timeout_.raw};
}

InputError GameLink::error(const std::string& message, const std::string& hint) {
  const std::string errors = process_ ? process_->take_errors() : "";
  std::string report = message + "\n  the last request:\n" + last_lines(last_request_, 1);
  if (!errors.empty()) report += "  its standard error:\n" + last_lines(errors, 20);
  report.pop_back();
  return InputError{report, hint};
}

void GameLink::give_up(const std::string& message, const std::string& hint) {
  const InputError report = error(message, hint);
  process_.reset();
  was_given_up_ = true;
  throw InputError{report};
}

}  // namespace spar
