#pragma once

#include <chrono>
#include <ctime>

namespace pixelstep {

/// The processor time that this thread has used. Other programs on a busy machine do not add to it.
inline std::chrono::nanoseconds threadTime() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace pixelstep
