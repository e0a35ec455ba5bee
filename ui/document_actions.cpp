#include "ui/document_actions.hpp"

#include "core/base/text.hpp"
#include "core/io/document_file.hpp"
#include "core/io/image_file.hpp"
#include "ui/widgets/controls.hpp"

#include <cctype>

namespace pixelstep::ui {
namespace {

namespace fs = std::filesystem;

void attempt(const std::function<void()>& action, const std::function<void(const InputError&)>& fail) {
  try {
    action();
  } catch (const InputError& error) {
    fail(error);
  }
}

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

DocumentActions::OnFault DocumentActions::reportAs(std::string title) {
  return [this, title = std::move(title)](const InputError& error) {
    prompt_.ask({title, error.what(), "Your work is still open, unchanged.", {{"OK"}}});
  };
}

void DocumentActions::read(const fs::path& file, std::function<void(Document)> use, OnFault fail) {
  // Not std::async, whose future would hold the window until a cancelled read had ended.
  std::packaged_task<Document()> task([file] { return openDocument(file); });
  incoming_ = {file, task.get_future(), std::move(use), std::move(fail)};
  readers_.emplace_back(std::move(task));
  reading_ = incoming_.document.wait_for(patience) != std::future_status::ready;
  if (!reading_) finishReading();
}

void DocumentActions::finishReading() {
  Reading done = std::exchange(incoming_, {});
  attempt([&] { done.use(done.document.get()); }, done.fail);
}

void DocumentActions::drawReading() {
  if (!beginDialog("Opening", reading_, px(460, 0))) return;
  paragraph("Reading " + incoming_.file.filename().string() + "…", palette().muted);
  const bool cancelled = dialogButtons({"Cancel"}) == 0;
  const bool ready = incoming_.document.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  reading_ = !cancelled && !ready;
  endDialog(reading_);
  if (ready && !cancelled) finishReading();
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
  const auto chosen = [this](const fs::path& file) {
    load(file, false, [this](const InputError& error) { browser_.reopenWith(error.what()); });
  };
  browser_.ask({"Open", false, documentExtensions(), suggestedFile(session_, ".json"), chosen});
}

void DocumentActions::write(const fs::path& file, const std::function<void()>& then) {
  session_.editor.save(file);
  follow(file, stampOf(file));
  session_.settings.remember(file);
  session_.notify("Saved " + file.filename().string());
  if (then) then();
}

void DocumentActions::saveTo(const fs::path& file, const std::function<void()>& then) {
  const std::string loss = whatSavingLoses(file);
  if (loss.empty()) return write(file, then);
  const auto replace = [this, file, then] { attempt([&] { write(file, then); }, reportAs("The file was not saved")); };
  prompt_.ask({"Replace " + file.filename().string() + "?",
               loss,
               "Saving under another name keeps both.",
               {{"Replace it", replace}, {"Cancel"}, {"Save as…", [this, then] { saveAs(then); }}}});
}

void DocumentActions::save(const std::function<void()>& then) {
  if (session_.editor.file().empty()) return saveAs(then);
  attempt([&] { saveTo(fs::path(session_.editor.file()), then); }, reportAs("The file was not saved"));
}

void DocumentActions::saveAs(const std::function<void()>& then) {
  browser_.ask({"Save as", true, {".json"}, suggestedFile(session_, ".json"), [this, then](const fs::path& file) {
                  saveTo(file, then);
                }});
}

void DocumentActions::saveImage() {
  const auto chosen = [this](const fs::path& file) {
    Editor& editor = session_.editor;
    editor.settle();
    refuseOverwritingInput(file, editor.document(), source_);
    pixelstep::saveImage(imageOf(editor.scene(), editor.stepper().surface().canvas()), file);
    session_.notify("Saved " + file.filename().string());
  };
  browser_.ask({"Save the canvas as an image", true, {".png", ".ppm"}, suggestedFile(session_, ".png"), chosen});
}

void DocumentActions::drawDialogs() {
  browser_.draw();
  drawReading();
  if (const std::function<void()> answer = prompt_.draw()) attempt(answer, reportAs("That did not work"));
  noticeEdits();
  // A second dialog would displace the first, and a reload would pull the shape from under the mouse.
  const bool occupied = prompt_.isOpen() || reading_ || browser_.isOpen() || ImGui::IsAnyMouseDown() ||
                        ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
  if (occupied || hasQuit_) return;
  if (abandoned_.empty())
    noticeChangesOnDisk();
  else
    offerRecovery();
}

} // namespace pixelstep::ui
