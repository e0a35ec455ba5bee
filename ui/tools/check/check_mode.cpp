#include "core/base/error.hpp"
#include "core/check/report_output.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "ui/dialogs/file_browser.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/tools/check/answer_overlay.hpp"
#include "ui/tools/check/report_view.hpp"
#include "ui/widgets/controls.hpp"

#include <fstream>

namespace pixelstep::ui::checking {
namespace {

namespace fs = std::filesystem;

/// A preset and an answer may both be JSON.
bool isDocument(const fs::path& file) {
  if (!std::ranges::contains(documentExtensions(), extensionOf(file))) return false;
  std::string start(4096, ' ');
  std::ifstream(file).read(start.data(), std::ssize(start));
  return !isPresetFile(file) || start.contains("\"scene\"") || start.contains("\"pixelstep\"");
}

class CheckMode final : public Mode {
public:
  using Mode::Mode;

  std::string_view name() const override { return "Check"; }

  void addCommands(Commands& commands) override {
    commands.push_back(
        {"Study", "Check the clipboard", {ImGuiMod_Ctrl | ImGuiKey_V}, [this] { paste(); }, {}, {}, true});
    commands.push_back({"Study", "Check a file or a folder…", {}, [this] { browse(); }});
  }

  void opened() override { marking_.clear(); }
  void leave() override { session.pointedRow.reset(); }
  void update() override { marking_.update(); }
  bool isWorking() const override { return marking_.isWorking(); }
  void drawDialogs() override { browser_.draw(); }

  bool takeFile(const fs::path& file) override {
    if (isDocument(file)) return false;
    try {
      marking_.open(file);
    } catch (const InputError& error) {
      session.notify(error.what(), true);
    }
    return true;
  }

  bool clickPixel(Pixel sample) override {
    if (!marking_.report()) return false;
    const Int samples = session.editor.scene().samples;
    const Pixel pixel{floorDiv(sample.x, samples), floorDiv(sample.y, samples)};
    const auto differs = [&](const Overlay::Cell& cell) { return cell.pixel == pixel && cell.flaw != Flaw::None; };
    if (std::ranges::none_of(marking_.report()->overlay.cells, differs)) return false;
    marking_.goTo({Flaw::Wrong, {}, {}, pixel});
    return true;
  }

  void drawOverGrid(Labels& /*labels*/) override {
    if (marking_.report()) drawOverlay(marking_.report()->overlay, session);
  }

  void drawPanel() override {
    session.pointedRow.reset();
    const bool inFolder = !marking_.files().empty();
    if (inFolder) drawFolder();
    if (!inFolder || marking_.showsText()) drawAnswer(inFolder);
    if (marking_.hasAnswer() && !marking_.report())
      paragraph(session.editor.animating() ? "Pause the animation to check against one moment of it." : "Checking…",
                palette().muted);
    if (!marking_.hasAnswer()) drawGuide();
    drawReport(session, marking_);
  }

private:
  void paste() {
    session.switchTo(*this);
    const char* text = ImGui::GetClipboardText();
    if (text == nullptr || trimmed(text).empty()) return session.notify("The clipboard holds no text to check.", true);
    marking_.paste(replaced(text, "\r\n", "\n"));
  }

  void browse() {
    session.switchTo(*this);
    const fs::path& near = !marking_.folder().empty() ? marking_.folder()
                           : !marking_.file().empty() ? marking_.file()
                                                      : session.editor.file();
    browser_.ask(
        {.title = "Check a file or a folder",
         .extensions = {".csv", ".tsv", ".txt", ".md", ".json", ".png", ".ppm", ".pgm", ".pbm", ".out", ".log", ""},
         .suggestion = near,
         .chosen = [this](const fs::path& path) { marking_.open(path); },
         .takesFolder = true});
  }

  void saveMarks() {
    browser_.ask(
        {"Save the marks", true, {".csv"}, marking_.folder().parent_path() / "marks.csv", [this](const fs::path& file) {
           refuseOverwritingInput(file, session.editor.document(), session.editor.file());
           for (const fs::path& answer : marking_.files()) refuseOverwritingInput(file, {}, answer);
           if (marking_.folderReports().empty()) throw InputError("The folder is being checked again. Try once more.");
           std::string rows = reportCsvHeader();
           for (const Report& report : marking_.folderReports()) rows += reportCsv(report);
           saveBytes(rows, file);
           session.notify("Saved " + file.filename().string() + ".");
         }});
  }

  void drawFolder() {
    const bool open = sectionHeading("Folder");
    const std::vector<Report>& reports = marking_.folderReports();
    std::vector<std::string_view> links{"Open…", "Clear", "Save marks…"};
    if (reports.empty()) links.pop_back();
    const int clicked = headingLinks("folder", links);
    if (open) {
      std::vector<Report::Result> results;
      results.reserve(reports.size());
      for (const Report& report : reports) results.push_back(report.result);
      const std::string tally = reports.empty() ? "Checked " + withThousands(marking_.filesDone()) + " of " +
                                                      withThousands(std::ssize(marking_.files())) + "…"
                                                : tallyText(results);
      paragraph(tally, palette().ink);
      landmark("tally: " + tally);
      drawFolderList(marking_);
    }
    if (clicked == 0) browse();
    if (clicked == 1) marking_.clear();
    if (clicked == 2) saveMarks();
  }

  void drawAnswer(bool inFolder) {
    const bool open = sectionHeading(inFolder ? "Its text" : "Answer", !inFolder);
    std::vector<std::string_view> links{"Paste", "Open…", "Clear"};
    if (!marking_.hasAnswer()) links.pop_back();
    const int clicked = inFolder ? -1 : headingLinks("answer", links);
    if (clicked == 0) paste();
    if (clicked == 1) browse();
    if (clicked == 2) marking_.clear();
    if (!open) return;
    const float width = ImGui::GetContentRegionAvail().x;
    if (!marking_.file().empty() && !inFolder)
      paragraph(shortened(marking_.file().filename().string(), width, boldText), palette().ink, boldText);
    if (!marking_.showsText()) return;

    const FontScope font({Face::Code, 15});
    if (textArea("##answer", marking_.text, {width, px(ImGui::GetWindowHeight() > px(780) ? 200 : 124)},
                 ImGuiInputTextFlags_AllowTabInput))
      marking_.edited();
    landmark("answer text");
    if (marking_.text.empty() && !ImGui::IsItemActive())
      drawOver(lastItemRect(), "Type or paste an answer here,\nor drop a file or a folder.");
  }

  /// The text area is a window of its own, which would cover anything drawn in this one.
  static void drawOver(Rect area, std::string_view hint) {
    ImGui::SetCursorScreenPos(area.min);
    beginPane("hint", area.size(), ImGuiChildFlags_None, ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoBackground);
    const std::size_t cut = hint.find('\n');
    drawText(area.center(), hint.substr(0, cut), palette().muted, bodyText, {0.5F, 1});
    drawText(area.center() + px(0, 2), hint.substr(cut + 1), palette().muted, bodyText, {0.5F, 0});
    ImGui::EndChild();
  }

  static void drawGuide() {
    if (!sectionHeading("What can be checked")) return;
    static constexpr std::array<std::array<std::string_view, 2>, 4> forms{{
        {"A table", "From a spreadsheet, or as CSV. Any of its columns, in any order."},
        {"Pixels or vertices", "As a program prints them: (3, 4) or 3 4."},
        {"A matrix", "A row to a line, in fractions or rounded decimals."},
        {"An image", "A PNG or PPM of the canvas, in any ink and background."},
    }};
    for (const auto& [title, text] : forms) {
      ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
      paragraph(title, palette().ink, boldText);
      ImGui::PopStyleVar();
      paragraph(text, palette().muted, smallText);
    }
  }

  Marking marking_{session};
  FileBrowser browser_;
};

/// A table, an image or a folder can only be an answer, whichever mode it is dropped on.
class AnswerDrop final : public Tool {
public:
  using Tool::Tool;

  bool takeFile(const fs::path& file) override {
    static constexpr std::array extensions{".csv", ".tsv", ".png", ".ppm"};
    std::error_code absent;
    if (!std::ranges::contains(extensions, extensionOf(file)) && !fs::is_directory(file, absent)) return false;
    Mode& check = session.modeNamed("Check");
    session.switchTo(check);
    return check.takeFile(file);
  }
};

const ToolRegistration<CheckMode> modeRegistration(30);
const ToolRegistration<AnswerDrop> dropRegistration(31);

} // namespace
} // namespace pixelstep::ui::checking
