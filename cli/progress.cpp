#include "progress.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "text/phrases.hpp"

namespace spar::cli {

ProgressBar::ProgressBar(std::int64_t total_fights) : total_(total_fights), is_on_(can_redraw_errors()) {}

ProgressBar::~ProgressBar() { finish(); }

void ProgressBar::finish() {
  const std::lock_guard lock{mutex_};
  if (is_on_.exchange(false) && is_drawn_) print_error("\r\x1b[K");
}

void ProgressBar::add(std::int64_t fights) {
  if (!is_on_) return;
  const std::lock_guard lock{mutex_};
  done_ += fights;
  if (!is_on_ || Clock::now() - drawn_at_ < std::chrono::milliseconds{100}) return;
  drawn_at_ = Clock::now();
  is_drawn_ = true;
  std::string line = counted(done_, "fight");
  if (total_ > 0) {
    constexpr int kWidth = 30;
    const double share = static_cast<double>(done_) / static_cast<double>(total_);
    const double seconds_left = std::chrono::duration<double>(drawn_at_ - began_).count() * (1 - share) / share;
    line =
        fmt::format("[{:<{}}] {:3.0f}%  {}, {:.0f}s left", std::string(static_cast<std::size_t>(share * kWidth), '#'),
                    kWidth, share * 100, line, seconds_left);
  }
  print_error("\r" + line + "\x1b[K");
}

}  // namespace spar::cli
