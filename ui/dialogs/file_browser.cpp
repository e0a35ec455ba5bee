#include "ui/dialogs/file_browser.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/files.hpp"
#include "ui/widgets/controls.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

namespace pixelstep::ui {

namespace fs = std::filesystem;

namespace {

bool isFencedOff(const fs::path& path) {
  if (FileBrowser::fence.empty()) return false;
  std::error_code fault;
  const fs::path relative = fs::relative(path, FileBrowser::fence, fault);
  return relative.empty() || *relative.begin() == "..";
}

} // namespace

void FileBrowser::ask(Request request) {
  request_ = std::move(request);
  open_ = true;
  enter(request_.suggestion.parent_path());
  name_ = request_.saves ? request_.suggestion.filename().string() : "";
}

void FileBrowser::enter(const fs::path& folder) {
  std::error_code fault;
  folder_ = fs::weakly_canonical(folder.empty() ? fs::current_path(fault) : folder, fault);
  if (isFencedOff(folder_)) folder_ = fence;
  entries_.clear();
  for (fs::directory_iterator entry(folder_, fault); !fault && entry != fs::directory_iterator();
       entry.increment(fault)) {
    std::error_code unreadable;
    const bool isFile = !entry->is_directory(unreadable);
    const std::string name = entry->path().filename().string();
    if (!name.starts_with('.') && (!isFile || std::ranges::contains(request_.extensions, extensionOf(name))))
      entries_.push_back({isFile, name});
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return Entry{entry.isFile, lowered(entry.name)}; });
  warning_ = fault ? "This folder cannot be read: " + fault.message() : "";
  agreedToReplace_.clear();
  focusesName_ = true;
}

void FileBrowser::submit() {
  focusesName_ = true;
  const bool choosesFolder = trimmed(name_).empty();
  if (choosesFolder && !request_.takesFolder) return;
  const char* home = std::getenv("HOME");
  const bool fromHome = home != nullptr && (name_ == "~" || name_.starts_with("~/"));
  fs::path file = choosesFolder ? folder_ : fromHome ? fs::path(home + name_.substr(1)) : folder_ / name_;
  std::error_code absent;
  if (!choosesFolder && fs::is_directory(file, absent)) {
    name_ = request_.saves ? request_.suggestion.filename().string() : "";
    return enter(file);
  }
  if (!std::ranges::contains(request_.extensions, extensionOf(file)) && (request_.saves || !fs::exists(file, absent)))
    file += request_.extensions.front();
  if (isFencedOff(file)) {
    warning_ = "That is outside " + fence.string() + ".";
    return;
  }
  if (request_.saves && fs::exists(file, absent) && std::exchange(agreedToReplace_, file) != file) {
    warning_ = file.filename().string() + " is there already. Press Replace to replace it, or give another name.";
    return;
  }
  try {
    open_ = false;
    auto(request_.chosen)(file); // a copy, since it may ask again
  } catch (const InputError& error) {
    reopenWith(error.what());
  }
}

void FileBrowser::reopenWith(std::string warning) {
  open_ = focusesName_ = true;
  warning_ = std::move(warning);
}

bool FileBrowser::drawEntries() {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float warningHeight =
      warning_.empty() ? 0 : sizeOf(warning_, bodyText, ImGui::GetContentRegionAvail().x).y + px(6);
  const ImVec2 size = ImGui::GetContentRegionAvail() - ImVec2(0, px(80) + warningHeight);
  drawCard({corner, corner + size}, palette().panel, palette().border);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 6));
  beginPane(folder_.c_str(), size, ImGuiChildFlags_AlwaysUseWindowPadding);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  std::optional<Entry> opened;
  for (const Entry& entry : entries_) {
    const bool clicked = listRow("entry " + entry.name, entry.name, entry.name == name_, px(24));
    if (ImGui::IsItemVisible())
      drawIcon(entry.isFile ? Icon::File : Icon::Folder,
               {ImGui::GetItemRectMin().x + px(16), lastItemRect().center().y}, px(7),
               entry.isFile ? palette().muted : palette().primary);
    if (clicked && entry.isFile) name_ = entry.name;
    if (clicked && (!entry.isFile || enterPressed() || ImGui::GetIO().MouseClickedLastCount[0] > 1)) opened = entry;
  }
  if (entries_.empty())
    drawText(corner + size / 2, "No folder or file of this kind is here.", palette().muted, bodyText, {0.5F, 0.5F});
  ImGui::PopStyleVar(2);
  ImGui::EndChild();
  if (opened && !opened->isFile) enter(folder_ / opened->name);
  return opened && opened->isFile;
}

void FileBrowser::draw() {
  if (!beginDialog(request_.title, open_, px(660, 520))) return;
  if (iconButton("Up one folder", Icon::Up, px(28), Emphasis::Normal)) enter(folder_.parent_path());
  std::string place = folder_.string();
  while (place.size() > 8 && sizeOf(place).x > ImGui::GetContentRegionAvail().x - px(44))
    place = "…" + place.substr(std::min(place.find('/', 4), place.size() - 5));
  drawText({ImGui::GetItemRectMax().x + px(10), lastItemRect().center().y}, place, palette().muted, bodyText,
           {0, 0.5F});
  bool submits = drawEntries();

  if (!warning_.empty()) paragraph(warning_, palette().danger);
  if (!warning_.empty()) landmark("warning: " + warning_);
  if (std::exchange(focusesName_, false)) focusNext();
  ImGui::SetNextItemWidth(-FLT_MIN);
  submits = ImGui::InputTextWithHint("##name", "A file's name, or a path", &name_,
                                     ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll) ||
            submits;
  landmark("file name");
  if (ImGui::IsItemEdited() && !submits) agreedToReplace_.clear();

  const char* opens = request_.takesFolder && trimmed(name_).empty() ? "Open this folder" : "Open";
  const int pressed =
      dialogButtons({"Cancel", !request_.saves ? opens : (agreedToReplace_.empty() ? "Save" : "Replace")});
  if (pressed == 0) open_ = false;
  if (pressed == 1 || submits) submit();
  endDialog(open_);
}

} // namespace pixelstep::ui
