#include "ui/document_actions.hpp"

#include "core/base/text.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "core/io/image_file.hpp"
#include "ui/widgets/controls.hpp"

#include <cctype>

namespace pixelstep::ui {
namespace {

namespace fs = std::filesystem;

/// "Größe 2: lines" as "größe-2-lines".
std::string fileNameFrom(std::string_view title) {
  std::string name;
  for (const char c : lowered(title)) {
    const auto byte = static_cast<unsigned char>(c);
    if (name.size() >= 60 && (byte & 0xC0U) != 0x80U) break;
    if (byte >= 0x80 || std::isalnum(byte) != 0)
      name += c;
    else if (!name.empty() && !name.ends_with('-'))
      name += '-';
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "untitled" : name;
}

} // namespace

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
  follow(file, stampOf(file));
}

void DocumentActions::afterAsking(const std::function<void()>& action) {
  if (!session_.editor.modified()) return action();
  prompt_.ask({"Save your changes?",
               inQuotes(nameOf(session_.editor)) + " has changes that are not saved.",
               "",
               {{"Don't save", action}, {"Cancel"}, {"Save", [this, action] { save(action); }}}});
}

void DocumentActions::offer(Document document) {
  afterAsking([this, document = std::move(document)] { show(document); });
}

void DocumentActions::startNew() { offer({}); }

void DocumentActions::quit() {
  afterAsking([this] {
    hasQuit_ = true;
    if (autosave_) autosave_->discard();
  });
}

OnFault DocumentActions::reportInBrowser() {
  return [this](const InputError& error) { browser_.reopenWith(error.what()); };
}

OnFault DocumentActions::reportAs(std::string title) {
  return [this, title = std::move(title)](const InputError& error) {
    prompt_.ask({title, error.what(), "Your work is still open, unchanged.", {{"OK"}}});
  };
}

void DocumentActions::read(const fs::path& file, std::function<void(Document)> use, OnFault fail) {
  const auto work = [file, use = std::move(use)] {
    return [use, document = openDocument(file)] mutable { use(std::move(document)); };
  };
  errand_.start("Opening", file, work, std::move(fail));
}

void DocumentActions::load(const fs::path& file, bool isExample, OnFault fail) {
  // The file is read before the question, so that a bad one costs nothing; and again after it if it has changed,
  // since the answer may have been to save over this very file.
  const auto use = [this, file, isExample, stamp = stampOf(file)](Document document) {
    afterAsking([=, this, document = std::move(document)] {
      show(stampOf(file) == stamp ? document : openDocument(file), isExample ? fs::path() : file);
    });
  };
  read(file, use, std::move(fail));
}

void DocumentActions::open(const fs::path& file, bool isExample) {
  load(file, isExample, reportAs("The file did not open"));
}

fs::path suggestedFile(const Session& session, std::string_view extension) {
  if (!session.editor.file().empty()) return fs::path(session.editor.file()).replace_extension(extension);
  const std::vector<std::string>& recent = session.settings.recent;
  return (recent.empty() ? fs::path() : fs::path(recent.front()).parent_path()) /
         (fileNameFrom(nameOf(session.editor)) + std::string(extension));
}

void DocumentActions::browse() {
  const auto chosen = [this](const fs::path& file) { load(file, false, reportInBrowser()); };
  browser_.ask({"Open", false, documentExtensions(), suggestedFile(session_, ".json"), chosen});
}

void DocumentActions::write(const fs::path& file, const std::function<void()>& then, OnFault fail) {
  Editor& editor = session_.editor;
  const auto finish = [this, file, then, opening = session_.openings,
                       revision = editor.revision()](const std::string& bytes) {
    saveBytes(bytes, file);
    if (opening != session_.openings) return; // the file is not that of the document now open
    session_.editor.savedAs(file, revision);
    follow(file, stampOf(file));
    session_.settings.remember(file);
    session_.notify("Saved " + file.filename().string());
    if (then) afterAsking(then); // which asks only if there has been an edit since
  };
  const auto work = [file, finish, document = editor.snapshot()] {
    return std::bind_front(finish, bytesToSave(document, file));
  };
  errand_.start("Saving", file, work, std::move(fail));
}

void DocumentActions::saveTo(const fs::path& file, const std::function<void()>& then, OnFault fail) {
  const std::string loss = whatSavingLoses(file);
  if (loss.empty()) return write(file, then, std::move(fail));
  const auto replace = [this, file, then] { write(file, then, reportAs("The file was not saved")); };
  prompt_.ask({"Replace " + file.filename().string() + "?",
               loss,
               "Saving under another name keeps both.",
               {{"Replace it", replace}, {"Cancel"}, {"Save as…", [this, then] { saveAs(then); }}}});
}

void DocumentActions::save(const std::function<void()>& then) {
  if (session_.editor.file().empty()) return saveAs(then);
  saveTo(session_.editor.file(), then, reportAs("The file was not saved"));
}

void DocumentActions::saveAs(const std::function<void()>& then) {
  browser_.ask({"Save as", true, {".json"}, suggestedFile(session_, ".json"), [this, then](const fs::path& file) {
                  saveTo(file, then, reportInBrowser());
                }});
}

void DocumentActions::saveImage() {
  if (session_.editor.animating()) session_.editor.toggleAnimating();
  const auto chosen = [this](const fs::path& file) {
    if (session_.editor.recording()) throw InputError("The scene is still running. Save again when it has finished.");
    const Stepper& shown = session_.editor.stepper();
    refuseOverwritingInput(file, session_.editor.document(), source_);
    const auto finish = [this, file](const std::string& bytes) {
      saveBytes(bytes, file);
      session_.notify("Saved " + file.filename().string());
    };
    const auto work = [file, finish, run = shown.sharedRun(), step = shown.step()] {
      Stepper stepper(run);
      stepper.seek(step);
      return std::bind_front(finish, bytesToSave(imageOf(run->scene(), stepper.surface().canvas()), file));
    };
    errand_.start("Saving", file, work, reportInBrowser());
  };
  browser_.ask({"Save the canvas as an image", true, {".png", ".ppm"}, suggestedFile(session_, ".png"), chosen});
}

void DocumentActions::drawDialogs() {
  browser_.draw();
  if (errand_.draw()) session_.notify("Cancelled. Nothing was changed.");
  if (const std::function<void()> answer = prompt_.draw()) attempt(answer, reportAs("That did not work"));
  noticeEdits();
  // A second dialog would displace the first, and a reload would pull the shape from under the mouse.
  const bool occupied = prompt_.isOpen() || isWaiting() || browser_.isOpen() || ImGui::IsAnyMouseDown() ||
                        ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
  if (occupied || hasQuit_) return;
  if (abandoned_.empty())
    noticeChangesOnDisk();
  else
    offerRecovery();
}

} // namespace pixelstep::ui
