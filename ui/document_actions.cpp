#include "ui/document_actions.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/document_file.hpp"
#include "core/io/image_file.hpp"
#include "ui/widgets/controls.hpp"

#include <cctype>

namespace pixelstep::ui {

namespace fs = std::filesystem;

constexpr const char* openingFailed = "The file did not open";

std::string nameOf(const Editor& editor) {
  if (!editor.document().title.empty()) return editor.document().title;
  return editor.file().empty() ? "Untitled" : editor.file().stem().string();
}

void DocumentActions::show(Document document, const fs::path& file) {
  const bool savesBack = !file.empty() && isPresetFile(file);
  session_.editor.open(std::move(document), savesBack ? fs::absolute(file) : fs::path());
  if (!file.empty()) session_.settings.remember(file);
  session_.fitted = true;
  ++session_.openings;
  session_.drafting.reset();
}

void DocumentActions::afterAsking(std::function<void()> action) {
  if (!session_.editor.modified()) return action();
  waiting_ = std::move(action);
  asking_ = true;
}

void DocumentActions::offer(Document document) {
  afterAsking([this, document = std::move(document)] { show(document); });
}

void DocumentActions::startNew() {
  afterAsking([this] { show({}); });
}

void DocumentActions::quit() {
  afterAsking([this] { hasQuit_ = true; });
}

void DocumentActions::reportingFailure(const char* title, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    failureTitle_ = title;
    failure_ = error.what();
    failing_ = true;
  }
}

void DocumentActions::load(const fs::path& file, bool isExample) {
  // Not std::async, whose future would hold the window until a cancelled read had ended.
  std::packaged_task<Document()> read([file] { return openDocument(file); });
  incoming_ = read.get_future();
  incomingFile_ = file;
  incomingIsExample_ = isExample;
  readers_.emplace_back(std::move(read));
  reading_ = incoming_.wait_for(patience) != std::future_status::ready;
  if (!reading_) finishLoading();
}

void DocumentActions::finishLoading() {
  // The file is read before the question, so that a bad one costs nothing; and again after it, since the
  // answer may have been to save over this very file.
  const bool asks = session_.editor.modified();
  afterAsking([this, asks, document = incoming_.get(), file = incomingFile_, isExample = incomingIsExample_] {
    std::error_code absent;
    const bool rewritten = asks && !session_.editor.modified() && fs::equivalent(file, session_.editor.file(), absent);
    show(rewritten ? openDocument(file) : document, isExample ? fs::path() : file);
  });
}

void DocumentActions::open(const fs::path& file, bool isExample) {
  reportingFailure(openingFailed, [&] { load(file, isExample); });
}

void DocumentActions::drawReading() {
  if (!beginDialog("Opening", reading_, px(460, 0))) return;
  paragraph("Reading " + incomingFile_.filename().string() + "…", palette().muted);
  const bool cancelled = dialogButtons({"Cancel"}) == 0;
  const bool ready = incoming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  reading_ = !cancelled && !ready;
  endDialog(reading_);
  if (ready && !cancelled) reportingFailure(openingFailed, [this] { finishLoading(); });
}

fs::path DocumentActions::suggestedFile(std::string_view extension) const {
  if (!session_.editor.file().empty()) return fs::path(session_.editor.file()).replace_extension(extension);
  std::string name;
  for (const char c : lowered(nameOf(session_.editor)).substr(0, 60))
    if (std::isalnum(static_cast<unsigned char>(c)) != 0 || (!name.empty() && !name.ends_with('-')))
      name += std::isalnum(static_cast<unsigned char>(c)) != 0 ? c : '-';
  if (name.ends_with('-')) name.pop_back();
  const std::vector<std::string>& recent = session_.settings.recent;
  return (recent.empty() ? fs::path() : fs::path(recent.front()).parent_path()) /
         ((name.empty() ? "untitled" : name) + std::string(extension));
}

void DocumentActions::browse() {
  browser_.ask({"Open", false, documentExtensions(), suggestedFile(".json"),
                [this](const fs::path& file) { load(file, false); }});
}

void DocumentActions::saveTo(const fs::path& file, const std::function<void()>& then) {
  session_.editor.save(file);
  session_.settings.remember(file);
  session_.notify("Saved " + file.filename().string());
  if (then) then();
}

void DocumentActions::save(const std::function<void()>& then) {
  if (session_.editor.file().empty()) return saveAs(then);
  reportingFailure("The file was not saved", [&] { saveTo(fs::path(session_.editor.file()), then); });
}

void DocumentActions::saveAs(const std::function<void()>& then) {
  browser_.ask(
      {"Save as", true, {".json"}, suggestedFile(".json"), [this, then](const fs::path& file) { saveTo(file, then); }});
}

void DocumentActions::saveImage() {
  const auto write = [this](const fs::path& file) {
    Editor& editor = session_.editor;
    editor.settle();
    refuseOverwritingInput(file, editor.document(), editor.file());
    pixelstep::saveImage(imageOf(editor.scene(), editor.stepper().surface().canvas()), file);
    session_.notify("Saved " + file.filename().string());
  };
  browser_.ask({"Save the canvas as an image", true, {".png", ".ppm"}, suggestedFile(".png"), write});
}

void DocumentActions::drawDialogs() {
  browser_.draw();
  drawReading();
  if (beginDialog("Save your changes?", asking_, px(460, 0))) {
    paragraph(inQuotes(nameOf(session_.editor)) + " has changes that are not saved.", palette().muted);
    const int answer = dialogButtons({"Don't save", "Cancel", "Save"});
    asking_ = answer < 0;
    endDialog(asking_);
    if (answer == 0) waiting_();
    if (answer == 2) save(waiting_);
  }
  if (beginDialog(failureTitle_, failing_, px(560, 0))) {
    paragraph(failure_, palette().ink);
    landmark("failure: " + failure_);
    paragraph("Your work is still open, unchanged.", palette().muted);
    failing_ = dialogButtons({"OK"}) < 0 && !ImGui::IsKeyPressed(ImGuiKey_Enter, false);
    endDialog(failing_);
  }
}

} // namespace pixelstep::ui
