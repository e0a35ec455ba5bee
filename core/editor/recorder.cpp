#include "core/editor/recorder.hpp"

#include <utility>

namespace pixelstep {

Recorder::Recorder(std::function<void()> onDone) : onDone_(std::move(onDone)), thread_([this] { serve(); }) {}

Recorder::~Recorder() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    ++newest_;
  }
  changed_.notify_all();
  thread_.join();
}

void Recorder::request(Document document) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(document);
    result_.reset();
    ++newest_;
  }
  changed_.notify_all();
}

void Recorder::cancel() { cancelled_ = newest_.load(); }

std::optional<Recorder::Result> Recorder::take(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, patience, [this] { return result_.has_value(); });
  return std::exchange(result_, std::nullopt);
}

Recorder::Result Recorder::record(const Document& document, std::uint64_t ticket) {
  const Progress progress = [&](Int steps) {
    steps_ = steps;
    if (newest_ != ticket) throw Superseded();
    if (cancelled_ == ticket) throw std::runtime_error("it was cancelled. Any edit runs it again");
  };
  try {
    return {std::make_shared<const Run>(prepare(document, progress), scratch_, progress), ""};
  } catch (const Superseded&) {
    return {};
  } catch (const std::exception& error) {
    Document empty = document;
    empty.scene.clear();
    empty.canvas.supersample = 1;
    return {std::make_shared<const Run>(prepare(empty), scratch_), error.what()};
  }
}

void Recorder::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || waiting_.has_value(); });
    if (closing_) return;
    const Document document = *std::exchange(waiting_, std::nullopt);
    const std::uint64_t ticket = newest_;
    lock.unlock();
    steps_ = 0;
    Result result = record(document, ticket);
    lock.lock();
    if (newest_ != ticket) continue;
    result_ = std::move(result);
    changed_.notify_all();
    if (onDone_) onDone_();
  }
}

} // namespace pixelstep
