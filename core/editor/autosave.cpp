#include "core/editor/autosave.hpp"

#include "core/base/error.hpp"
#include "core/io/files.hpp"
#include "core/io/json_output.hpp"
#include "core/io/preset.hpp"

#include <fstream>
#include <random>
#include <utility>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

// The label is a comment on the first line, so the copy is one file, which opens as any preset does.
constexpr std::string_view labelMark = "// ";

std::string labelLine(const WorkLabel& label) {
  return std::string(labelMark) +
         oneLine({{"name", label.name}, {"file", label.file.string()}, {"stamp", label.stamp}}) + "\n";
}

WorkLabel labelOf(const fs::path& copy) {
  std::string line;
  std::getline(std::ifstream(copy), line);
  try {
    const Json json = parseJson(line.substr(labelMark.size()));
    return {json.at("name"), json.at("file").get<std::string>(), json.at("stamp")};
  } catch (const std::exception&) {
    return {copy.filename().string()};
  }
}

/// Each write replaces the copy with a new file, so the lock is on another that stays.
fs::path lockFileOf(fs::path copy) { return copy.replace_extension(".lock"); }

RecoveryCopy newCopyIn(const fs::path& folder) {
  std::error_code fault;
  fs::create_directories(folder, fault);
  if (fault) throw InputError("cannot be written: " + fault.message());
  std::random_device random;
  const fs::path file = folder / (std::to_string(random()) + "-" + std::to_string(random()) + ".json");
  return {file, FileLock::tryOnFile(lockFileOf(file))};
}

} // namespace

void RecoveryCopy::remove() const {
  std::error_code ignored;
  fs::remove(file, ignored);
  fs::remove(lockFileOf(file), ignored);
}

std::vector<RecoveryCopy> abandonedCopies(const fs::path& folder) {
  std::vector<RecoveryCopy> copies;
  std::error_code fault;
  for (fs::directory_iterator entry(folder, fault); !fault && entry != fs::directory_iterator();
       entry.increment(fault)) {
    const fs::path& file = entry->path();
    std::unique_ptr<FileLock> lock = file.extension() == ".json" ? FileLock::tryOnFile(lockFileOf(file)) : nullptr;
    std::error_code gone;
    if (lock && fs::is_regular_file(file, gone))
      copies.push_back({file, std::move(lock), labelOf(file), fs::last_write_time(file, gone)});
  }
  std::ranges::sort(copies, std::greater(), &RecoveryCopy::written);
  return copies;
}

Autosave::Autosave(fs::path folder, std::function<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)), thread_([this] { serve(); }) {}

Autosave::~Autosave() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Autosave::keep(Document document, WorkLabel label) { ask({std::move(document), std::move(label)}); }
void Autosave::discard() { ask({}); }

void Autosave::ask(Request request) {
  const std::scoped_lock lock(mutex_);
  waiting_ = std::move(request);
  changed_.notify_all();
}

void Autosave::adopt(RecoveryCopy copy) {
  discard();
  flush();
  const std::scoped_lock lock(mutex_);
  copy_ = std::move(copy);
}

void Autosave::flush() {
  std::unique_lock lock(mutex_);
  hurried_ = true;
  changed_.notify_all();
  changed_.wait(lock, [this] { return !waiting_ && !working_; });
  hurried_ = false;
}

std::string Autosave::takeFailure() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(failure_, "");
}

void Autosave::carryOut(const Request& request) {
  if (!request.document) {
    if (copy_) copy_->remove();
    copy_.reset();
    return;
  }
  if (!copy_) copy_ = newCopyIn(folder_);
  writeAtomically(copy_->file, labelLine(request.label) + presetText(*request.document, fs::canonical(folder_)));
}

void Autosave::serve() {
  using Clock = std::chrono::steady_clock;
  bool failedLast = false;
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || waiting_.has_value(); });
    if (!waiting_) return;
    const Request request = *std::exchange(waiting_, std::nullopt);
    working_ = true;
    lock.unlock();
    const Clock::time_point began = Clock::now();
    std::string failure;
    try {
      carryOut(request);
    } catch (const std::exception& error) {
      failure = folder_.string() + ": " + error.what();
    }
    // A drag asks at every frame. Resting in proportion keeps a huge document from taking a whole core.
    const auto rest = std::max<Clock::duration>(std::chrono::milliseconds(500), 4 * (Clock::now() - began));
    lock.lock();
    working_ = false;
    if (!std::exchange(failedLast, !failure.empty()) && failedLast) {
      failure_ = failure;
      if (wake_) wake_();
    }
    changed_.notify_all();
    changed_.wait_for(lock, rest, [this] { return closing_ || (waiting_ && (hurried_ || !waiting_->document)); });
  }
}

} // namespace pixelstep
