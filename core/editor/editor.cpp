#include "core/editor/editor.hpp"

#include "core/base/error.hpp"
#include "core/engine/time.hpp"

#include <cmath>

namespace pixelstep {
namespace {

std::shared_ptr<const Run> emptyRun() {
  Surface scratch;
  return std::make_shared<const Run>(prepare({}), scratch);
}

Points* pointsOf(Item& item) {
  const Fields fields = item.fields();
  const auto* slot = findSlot<PointsSlot>(fields);
  return slot != nullptr ? slot->points : nullptr;
}

} // namespace

Editor::Editor(std::function<void()> wake) : stepper_(emptyRun()), recorder_(std::move(wake)) {}

void Editor::open(Document document, std::filesystem::path file) {
  anchor_ = document.view;
  time_ = document.time;
  history_ = History(std::move(document));
  file_ = std::move(file);
  selected_ = 0;
  anchoredToEnd_ = playing_ = animating_ = false;
  justOpened_ = stale_ = true;
}

Document Editor::documentNow() const {
  Document now = document();
  now.time = time_;
  return now;
}

Document Editor::snapshot() const {
  Document saved = documentNow();
  const Place end{.item = saved.scene.size()};
  saved.view = recording() || !fault().empty() ? (anchoredToEnd_ ? end : anchor_) : stepper_.place();
  saved.view.item = std::min(saved.view.item, saved.scene.size());
  return saved;
}

void Editor::savedAs(const std::filesystem::path& file, std::uint64_t savedRevision) {
  savedRevision == revision() ? markSaved() : markUnsaved();
  file_ = file;
}

void Editor::edit(const std::function<void(Document&)>& change) {
  change(history_.edit());
  follow(true);
}

void Editor::follow(bool documentChanged) {
  stale_ = stale_ || (documentChanged && (!failure_.empty() || !documentNow().runsLike(requested_)));
}

void Editor::replaceItem(std::size_t index, ItemPtr item) {
  edit([&](Document& document) { document.scene.at(index) = std::move(item); });
}

void Editor::addItem(const Item& prototype) {
  std::unique_ptr<Item> item = prototype.clone();
  item->fillWithSample({document().canvas.box});
  const std::size_t index = std::min(selected() + 1, document().scene.size());
  // After a transform or a clip, the next item is nearly always meant to take its result.
  Points* points = pointsOf(*item);
  if (points != nullptr && index > 0 && document().scene[index - 1]->about().output == Output::Geometry) {
    points->source = Points::Source::Previous;
    points->colors = {};
    points->normals = {};
    points->closed.reset();
  }
  insertItem(index, std::move(item));
}

void Editor::insertItem(std::size_t index, ItemPtr item) {
  edit([&](Document& document) { document.insertItem(index, std::move(item)); });
  selected_ = index;
  anchoredToEnd_ = true;
  playing_ = false;
}

void Editor::removeItem(std::size_t index) {
  edit([&](Document& document) { document.removeItem(index); });
  if (anchor_.item > index) --anchor_.item;
  selected_ = index > 0 ? index - 1 : 0;
}

void Editor::swapItems(std::size_t a, std::size_t b) {
  edit([&](Document& document) { document.swapItems(a, b); });
  for (std::size_t* index : {&selected_, &anchor_.item}) *index = *index == a ? b : (*index == b ? a : *index);
}

std::unique_ptr<Item> Editor::draftOf(std::size_t index) const {
  std::unique_ptr<Item> draft = document().scene.at(index)->clone();
  try {
    pixelstep::setTime(draft->fields(), time_);
  } catch (const InputError&) {
    draft = document().scene[index]->clone(); // the run reports it
  }
  Points* points = pointsOf(*draft);
  if (points == nullptr) return draft;
  points->shape = {points->given, points->closed.value_or(false)};
  if (points->source == Points::Source::Previous && scene().firstStageOf(index) < scene().stages.size()) {
    const std::unique_ptr<Item> resolved = scene().stages[scene().firstStageOf(index)].input->clone();
    if (const Points* ready = pointsOf(*resolved)) points->shape = ready->shape;
  }
  return draft;
}

std::size_t Editor::selected() const {
  const std::size_t count = selectable();
  return count == 0 ? 0 : std::min(selected_, count - 1);
}

std::size_t Editor::shownStage() const {
  const std::size_t first = scene().firstStageOf(selected());
  const std::size_t end = scene().firstStageOf(selected() + 1);
  if (first == end) return scene().stages.size();
  return std::clamp(stepper_.stage(), first, end - 1);
}

void Editor::setTime(const Number& seconds) {
  animating_ = false;
  stale_ = std::exchange(time_, seconds) != seconds || stale_;
}

void Editor::toggleAnimating() {
  if (std::exchange(animating_, false)) return;
  seek(never);
  animating_ = true;
  clock_ = time_.toDouble();
}

void Editor::animate(double seconds) {
  animating_ = scene().animated;
  clock_ = std::fmod(clock_ + std::min(seconds, 0.25), document().duration.toDouble());
  // A frame that is slow to record is let finish, or none would ever be shown.
  if (recording() || !animating_) return;
  time_ = Number::fraction(std::llround(clock_ * 100), 100);
  stale_ = true;
}

std::string Editor::fault() const {
  if (!failure_.empty()) return "The scene did not run: " + failure_;
  const Scene& current = scene();
  return current.fault ? std::string(current.stages.back().input->about().title) + " cannot run: " + *current.fault
                       : "";
}

void Editor::collect(std::chrono::milliseconds patience) {
  if (std::exchange(stale_, false)) {
    requested_ = documentNow();
    recorder_.request(requested_);
    if (!std::exchange(awaited_, true)) behindSince_ = std::chrono::steady_clock::now();
  }
  std::optional<Recorder::Result> result = awaited_ ? recorder_.take(patience) : std::nullopt;
  if (!result) return;
  awaited_ = false;
  failure_ = std::move(result->failure);
  ++runNumber_;
  const Place end{.item = result->run->scene().stages.size()};
  stepper_.attach(std::move(result->run), anchoredToEnd_ ? end : anchor_);
  if (std::exchange(justOpened_, false)) {
    selected_ = stepper_.place().item;
    anchoredToEnd_ = fault().empty() && stepper_.step() == stepper_.run().steps();
  }
}

void Editor::update(double seconds) {
  if (animating_ && seconds > 0) animate(seconds);
  if (stale_ && awaited_ && !justOpened_) {
    // The last edit's run may have come since, and a new request would throw it away unseen.
    stale_ = false;
    collect({});
    stale_ = true;
  }
  // Most runs are ready within this wait, so an edit shows in the frame that made it. A long one only slows the drag.
  collect(std::chrono::milliseconds(stale_ && !isBusy() ? 12 : 0));
  if (!playing_ || recording()) return;
  stepsOwed_ += std::min(seconds, 1.0) * stepsPerSecond;
  const double whole = std::floor(stepsOwed_);
  stepsOwed_ -= whole;
  playTo(stepper_.step() + static_cast<Int>(whole));
}

void Editor::playTo(Int step) {
  const std::optional<Int> pause = pauseBetween ? pauseBetween(stepper_.step(), step) : std::nullopt;
  const Int target = pause.value_or(std::min(step, playsUpTo));
  if (target > stepper_.step()) moveTo(target);
  playing_ = !pause && stepper_.step() < horizon.value_or(stepper_.run().steps());
}

void Editor::settle() {
  while (recording()) collect(std::chrono::milliseconds(100));
}

void Editor::moveTo(Int step) {
  if (justOpened_) return; // the run on show is still the last document's
  stepper_.seek(std::min(step, horizon.value_or(never)));
  anchor_ = stepper_.place();
  anchoredToEnd_ = stepper_.step() == stepper_.run().steps();
  selected_ = anchor_.item;
  animating_ = false;
}

void Editor::seek(Int step) {
  playing_ = false;
  moveTo(step);
}

void Editor::togglePlaying() {
  playing_ = !playing_;
  stepsOwed_ = 0;
  if (playing_) stepper_.step() == stepper_.run().steps() ? moveTo(0) : playTo(stepper_.step() + 1);
}

} // namespace pixelstep
